// Protocol Buffers' encoding, which says where each numbered field ends but not what it means.

export class ProtobufError extends Error {
  override readonly name = "ProtobufError";
}

/** A varint, or the bytes of anything else. */
export type WireValue = number | Buffer;

/** The values of a message by field number, in the order sent. */
export type Message = ReadonlyMap<number, readonly WireValue[]>;

const [VARINT, FIXED_64, DELIMITED, FIXED_32] = [0, 1, 2, 5];
const LONGEST_VARINT = 10;

class Reader {
  #at = 0;

  constructor(readonly bytes: Buffer) {}

  get isDone(): boolean {
    return this.#at === this.bytes.length;
  }

  /** A signed 64-bit integer, gathered in two halves because JavaScript shifts only 32 bits. */
  varint(): number {
    let low = 0;
    let high = 0;
    for (let shift = 0; shift < 7 * LONGEST_VARINT; shift += 7) {
      const byte = this.bytes[this.#at++];
      if (byte === undefined) throw new ProtobufError("unexpected EOF");
      const bits = byte & 0x7f;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) high |= shift === 28 ? bits >> 4 : bits << (shift - 32);
      if (byte < 0x80) return high * 2 ** 32 + (low >>> 0);
    }
    throw new ProtobufError("proto: integer overflow");
  }

  value(wireType: number): WireValue {
    if (wireType === VARINT) return this.varint();
    if (wireType === DELIMITED) return this.#take(this.varint());
    if (wireType === FIXED_64) return this.#take(8);
    if (wireType === FIXED_32) return this.#take(4);
    throw new ProtobufError(`proto: illegal wireType ${wireType}`);
  }

  #take(length: number): Buffer {
    if (length < 0 || length > this.bytes.length - this.#at) throw new ProtobufError("unexpected EOF");
    this.#at += length;
    return this.bytes.subarray(this.#at - length, this.#at);
  }
}

const NOTHING = Buffer.alloc(0);

// A field that was not sent stands for its type's zero, so each of these takes undefined.

export function asBytes(value: WireValue = NOTHING): Buffer {
  if (typeof value === "number") throw new ProtobufError("proto: wrong wireType: expected bytes, found a number");
  return value;
}

export function asInteger(value: WireValue = 0): number {
  if (typeof value !== "number") throw new ProtobufError("proto: wrong wireType: expected a number, found bytes");
  return value;
}

export const asText = (value?: WireValue): string => asBytes(value).toString();

export function asDouble(value?: WireValue): number {
  const bytes = asBytes(value);
  const double = bytes.length === 8 ? bytes.readDoubleLE() : NaN;
  if (!Number.isFinite(double)) throw new ProtobufError("proto: expected a finite number of 8 bytes");
  return double;
}

/** A sender may pack a run of repeated integers into one value. */
export function asIntegers(value: WireValue): number[] {
  if (typeof value === "number") return [value];
  const reader = new Reader(value);
  const integers = [];
  while (!reader.isDone) integers.push(reader.varint());
  return integers;
}

export function asMessage(value?: WireValue): Message {
  const reader = new Reader(asBytes(value));
  const message = new Map<number, WireValue[]>();
  while (!reader.isDone) {
    const tag = reader.varint();
    const number = Math.floor(tag / 8);
    if (number <= 0) throw new ProtobufError(`proto: illegal tag ${number}`);
    const values = message.get(number) ?? [];
    values.push(reader.value(tag % 8));
    message.set(number, values);
  }
  return message;
}

/** The value of a field that does not repeat. If it was sent twice, the last counts. */
export const single = (message: Message, number: number): WireValue | undefined => message.get(number)?.at(-1);
