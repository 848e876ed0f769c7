import { messageOf } from "@orrery/model";
import { Subject } from "rxjs";

/** Something that a plugin threw. */
export interface Thrown {
  readonly plugin: string;
  /** `controller widget`, `admission`, `scheme short of job.pod`. */
  readonly part: string;
  /** What it was working on the first time: a key, or an object. */
  readonly subject?: string;
  readonly message: string;
  /** The first one. */
  readonly error: unknown;
  readonly count: number;
}

/** Messages that quote a name or a counter may all differ. Past this many, they are counted with the last. */
const MOST_PER_PART = 10;

/** Keeps each error of a plugin once, so that a thousand retries give one entry. */
export class PluginErrors {
  readonly #byPart = new Map<string, Thrown[]>();
  /** Emits each when it first comes up. */
  readonly fresh = new Subject<Thrown>();

  add(plugin: string, part: string, subject: string | undefined, error: unknown): void {
    const message = messageOf(error);
    const ofPart = this.#byPart.get(`${plugin} ${part}`) ?? [];
    this.#byPart.set(`${plugin} ${part}`, ofPart);
    const known = ofPart.find((each) => each.message === message) ?? ofPart[MOST_PER_PART - 1];
    const thrown = { plugin, part, subject, message, error, ...known, count: (known?.count ?? 0) + 1 };
    ofPart[known ? ofPart.indexOf(known) : ofPart.length] = thrown;
    if (!known) this.fresh.next(thrown);
  }

  list(): Thrown[] {
    return [...this.#byPart.values()].flat();
  }
}
