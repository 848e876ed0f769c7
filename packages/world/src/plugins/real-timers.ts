// A real timer fires when the run is over, if ever, so what waits for one seems to do nothing. The user must be told.
import { Observable } from "rxjs";

/** Runs a piece of a plugin's code. */
export type Enter = <T>(action: () => T) => T;

const TIMERS = ["setTimeout", "setInterval", "setImmediate"] as const;
type Timer = (typeof TIMERS)[number];

/** RxJS's operators call the timer from their own code, so its name alone would mean nothing to their user. */
const CALLERS: Record<Timer, string> = {
  setTimeout: "setTimeout",
  setInterval: "setInterval, which RxJS's delay, timer, interval and debounceTime use",
  setImmediate: "setImmediate",
};

/** The timers still work, since a logger may need one. They are replaced only while the plugin's code is running. */
export function noticingTimers(warn: (message: string) => void): Enter {
  const noticing = TIMERS.map((name) => {
    const message = `it sets a real timer (${CALLERS[name]}), which virtual time does not move; use \`yield* api.wakeAt(time)\``;
    const handler: ProxyHandler<(typeof globalThis)[Timer]> = {
      apply(...call) {
        warn(message);
        return Reflect.apply(...call);
      },
    };
    return { name, handler };
  });
  return (action) => {
    const real = TIMERS.map((name) => [name, globalThis[name]] as const);
    for (const { name, handler } of noticing) Reflect.set(globalThis, name, new Proxy(globalThis[name], handler));
    try {
      return action();
    } finally {
      for (const [name, timer] of real) Reflect.set(globalThis, name, timer);
    }
  };
}

/** The operators that follow `source` are the plugin's code. */
export const entering = <T>(source: Observable<T>, enter: Enter): Observable<T> =>
  new Observable((subscriber) =>
    source.subscribe({
      next: (value) => enter(() => subscriber.next(value)),
      error: (error) => subscriber.error(error),
      complete: () => subscriber.complete(),
    }),
  );
