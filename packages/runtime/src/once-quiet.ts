import { type MonoTypeOperatorFunction, Observable } from "rxjs";
import type { Context } from "./context.ts";

/**
 * Holds each value back until the world has nothing else to do at this instant, and drops its repeats meanwhile.
 * It stands in for polling: a burst of changes is seen once, when it is over, and no time passes.
 */
export function onceQuiet<T>({ host: { kernel } }: Context): MonoTypeOperatorFunction<T> {
  return (values) =>
    new Observable((subscriber) => {
      const held = new Set<T>();
      function hold(value: T): void {
        if (held.has(value)) return;
        held.add(value);
        kernel.whenQuiet(() => {
          held.delete(value);
          subscriber.next(value);
        });
      }
      return values.subscribe({ next: hold, error: (error) => subscriber.error(error) });
    });
}
