/** A repeatable sequence of random values. */
export interface Stream {
  /** A version 4 UUID. */
  uuid(): string;
  /** `length` characters of `alphabet`. */
  text(alphabet: string, length: number): string;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
}

const STREAMS_KEPT = 1000;

const GOLDEN_RATIO = 0x9e3779b9;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Four independent hashes, because uids from two keys must never coincide. */
function lanesOf(key: string): number[] {
  let [a, b, c, d] = [
    scramble(GOLDEN_RATIO),
    scramble(GOLDEN_RATIO + 1),
    scramble(GOLDEN_RATIO + 2),
    scramble(GOLDEN_RATIO + 3),
  ];
  for (let index = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    a = scramble(a ^ code);
    b = scramble(b ^ code);
    c = scramble(c ^ code);
    d = scramble(d ^ code);
  }
  return [a, b, c, d];
}

const hex16 = (bits: number): string => `${HEX[(bits >>> 8) & 255]}${HEX[bits & 255]}`;

/** Each value is a function of the key and of its position, so a stream's whole state is one count. */
class CountedStream implements Stream {
  readonly #lanes: readonly number[];

  constructor(
    key: string,
    public drawn: number,
  ) {
    this.#lanes = lanesOf(key);
  }

  uuid(): string {
    const [a, b, c, d] = [this.#next(), this.#next(), this.#next(), this.#next()];
    const version = hex16((b & 0x0fff) | 0x4000);
    const variant = hex16(((c >>> 16) & 0x3fff) | 0x8000);
    return [hex16(a >>> 16) + hex16(a), hex16(b >>> 16), version, variant, hex16(c) + hex16(d >>> 16) + hex16(d)].join(
      "-",
    );
  }

  text(alphabet: string, length: number): string {
    let text = "";
    while (text.length < length) text += alphabet.charAt(this.#next() % alphabet.length);
    return text;
  }

  fraction(): number {
    return this.#next() / 2 ** 32;
  }

  #next(): number {
    const position = this.drawn++;
    return scramble((this.#lanes[position % 4] ?? 0) + Math.imul(position, GOLDEN_RATIO));
  }
}

/** All the randomness of a world. Drawing from one stream never disturbs another. */
export class Chance {
  readonly #streams = new Map<string, CountedStream>();
  readonly #moved = new Map<string, CountedStream>();

  /** `savedPosition` says how far a stream had come that is not in memory: one of an earlier run, or a forgotten one. */
  constructor(
    readonly seed: number,
    readonly savedPosition: (key: string) => number = () => 0,
  ) {}

  /** Draw from it at once, and ask again next time: asking is what marks it as moved. */
  stream(key: string): Stream {
    const stream = this.#streams.get(key) ?? this.#open(key, this.savedPosition(key));
    this.#moved.set(key, stream);
    return stream;
  }

  /** The positions of the streams that were used since the last call. */
  takeMoved(): [key: string, drawn: number][] {
    const moved = [...this.#moved];
    this.#moved.clear();
    return moved.map(([key, { drawn }]) => [key, drawn]);
  }

  /** Call it when every position has been saved. Each Job has a stream, so a world that runs for ever cannot keep them all. */
  forgetIfMany(): void {
    if (this.#streams.size > STREAMS_KEPT) this.#streams.clear();
  }

  #open(key: string, drawn: number): CountedStream {
    const stream = new CountedStream(`${this.seed} ${key}`, drawn);
    this.#streams.set(key, stream);
    return stream;
  }
}
