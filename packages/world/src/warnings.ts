import { Subject } from "rxjs";

/** Something that the user should know of, though it fails nothing. */
export interface Warning {
  readonly message: string;
  /** The first object that it concerned. */
  readonly object: string;
  /** How often it came up. */
  readonly count: number;
}

/** Keeps each message once, so that a thousand pods of one template give one warning. */
export class Warnings {
  readonly #byMessage = new Map<string, Warning>();
  /** Emits each warning when it first comes up. */
  readonly fresh = new Subject<Warning>();

  add(object: string, message: string): void {
    const known = this.#byMessage.get(message);
    const warning = { message, object: known?.object ?? object, count: (known?.count ?? 0) + 1 };
    this.#byMessage.set(message, warning);
    if (!known) this.fresh.next(warning);
  }

  /** For what concerns this very object, and may be noticed at each of its reconciles. */
  addOnce(object: string, message: string): void {
    const key = `${object}: ${message}`;
    if (this.#byMessage.has(key)) return;
    const warning = { message, object, count: 1 };
    this.#byMessage.set(key, warning);
    this.fresh.next(warning);
  }

  list(): Warning[] {
    return [...this.#byMessage.values()];
  }
}
