// Two runs take milliseconds, and a coin falls the same way half the time. So the second run is lied to.
import { DAY, HOUR, MINUTE, SECOND } from "@orrery/model";
import { ownFrames } from "../plugins/places.ts";

/** Back to before any likely deadline, on another weekday, and different in every field down to the millisecond. */
const SHIFT = 10_000 * DAY + 7 * HOUR + 23 * MINUTE + 17 * SECOND + 389;
const MOST_DRAWS_KEPT = 100_000;

const real = { Date, random: Math.random, now: performance.now.bind(performance) };

/** A plugin may keep `Date.now` in a constant, so the stand-ins ask at each call which run is on. */
let current: Outside | undefined;

function wallClock(): number {
  current?.noteRead("the wall clock");
  return real.Date.now() - (current?.shift ?? 0);
}

function elapsed(): number {
  current?.noteRead("the wall clock");
  return real.now() + (current?.shift ?? 0);
}

const standIns = {
  Date: new Proxy(Date, {
    apply: () => new real.Date(wallClock()).toString(),
    construct: (date, args, subclass) => Reflect.construct(date, args.length > 0 ? args : [wallClock()], subclass),
    get: (date, key) => (key === "now" ? wallClock : Reflect.get(date, key)),
  }),
  random: () => current?.draw() ?? real.random(),
  now: elapsed,
};

function install({ Date: date, random, now }: typeof real): void {
  globalThis.Date = date;
  Math.random = random;
  performance.now = now;
}

/** The wall clock and `Math.random`, as one run sees them. */
export class Outside {
  /** Each place where a plugin has asked. */
  readonly reads = new Map<string, { readonly place: string; readonly what: string }>();
  readonly shift: number;
  readonly #draws: number[] = [];

  /** Given an earlier run's, it is as unlike that as can be. */
  constructor(readonly unlike?: Outside) {
    this.shift = unlike ? SHIFT : 0;
  }

  async during<T>(action: () => Promise<T>): Promise<T> {
    // oxlint-disable-next-line typescript/no-this-alias
    current = this;
    install(standIns);
    try {
      return await action();
    } finally {
      install(real);
      current = undefined;
    }
  }

  /** Half the range away from the earlier run's draw, so that any choice among equals comes out otherwise. */
  draw(): number {
    this.noteRead("Math.random");
    const earlier = this.unlike && this.unlike.#draws[this.#draws.length];
    const drawn = earlier === undefined ? real.random() : (earlier + 0.5) % 1;
    if (this.#draws.length < MOST_DRAWS_KEPT) this.#draws.push(drawn);
    return drawn;
  }

  noteRead(what: string): void {
    const [frame] = ownFrames(new Error(what));
    const place = frame && `${frame.file}:${frame.line}`;
    if (place) this.reads.set(`${place} ${what}`, { place, what });
  }
}
