import { goQuote } from "@orrery/model";

/** A piece of a Go time layout, the text that it takes, and for a number its name and range. */
type Piece = readonly [layout: string, pattern: RegExp, range?: readonly [name: string, min: number, max: number]];

const TWO_DIGITS = /^\d\d/;
const ZONE: Piece = ["Z07:00", /^(Z|[+-]\d\d:\d\d)/];

const UP_TO_MINUTES: readonly Piece[] = [
  ["2006", /^\d{4}/],
  ["-", /^-/],
  ["01", TWO_DIGITS, ["month", 1, 12]],
  ["-", /^-/],
  ["02", TWO_DIGITS],
  ["T", /^T/],
  ["15", TWO_DIGITS, ["hour", 0, 23]],
  [":", /^:/],
  ["04", TWO_DIGITS, ["minute", 0, 59]],
  [":", /^:/],
];

const LAYOUTS = {
  time: [...UP_TO_MINUTES, ["05", /^\d\d(\.\d+)?/, ["second", 0, 59]], ZONE],
  microTime: [...UP_TO_MINUTES, ["05", TWO_DIGITS, ["second", 0, 59]], [".000000", /^\.\d{6}/], ZONE],
} satisfies Record<string, readonly Piece[]>;

/** Says in Go's words what is wrong with text that is known not to be a time. */
export function timeFault(written: string, type: keyof typeof LAYOUTS): string {
  const pieces: readonly Piece[] = LAYOUTS[type];
  const parsing = `parsing time ${goQuote(written)}`;
  let rest = written;
  for (const [layout, pattern, range] of pieces) {
    const taken = pattern.exec(rest)?.[0];
    if (taken === undefined) {
      return `${parsing} as "${pieces.map(([piece]) => piece).join("")}": cannot parse ${goQuote(rest)} as "${layout}"`;
    }
    const number = Number.parseInt(taken, 10);
    if (range && (number < range[1] || number > range[2])) return `${parsing}: ${range[0]} out of range`;
    rest = rest.slice(taken.length);
  }
  return rest === "" ? `${parsing}: day out of range` : `${parsing}: extra text: ${goQuote(rest)}`;
}
