import type { Key } from "@orrery/model";
import type { Context } from "@orrery/runtime";
import { type MonoTypeOperatorFunction, Observable } from "rxjs";

/**
 * A debounce within one instant: holds a key back until all the work that was waiting has had a turn without the key
 * coming again. `debounceTime` cannot do this, since a timer that is due runs before any waiting work.
 */
export function afterLull({ host: { kernel } }: Context): MonoTypeOperatorFunction<Key> {
  return (keys) =>
    new Observable((subscriber) => {
      /** The keys that are held back, each with the cause of its latest coming if it has come again. */
      const held = new Map<Key, typeof kernel.cause | undefined>();

      function hold(key: Key, cause = kernel.cause): void {
        held.set(key, undefined);
        kernel.enqueue(() => {
          const again = held.get(key);
          if (again) return hold(key, again);
          held.delete(key);
          subscriber.next(key);
        }, cause);
      }

      return keys.subscribe({
        next: (key) => (held.has(key) ? held.set(key, kernel.cause) : hold(key)),
        error: (error) => subscriber.error(error),
      });
    });
}
