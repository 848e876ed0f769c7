import { Observable, type OperatorFunction } from "rxjs";

/** Emits every item of the list that each value leads to. `mergeMap` does the same, but subscribes to each list. */
export function fanOut<Value, Item>(itemsOf: (value: Value) => readonly Item[]): OperatorFunction<Value, Item> {
  return (values) =>
    new Observable((subscriber) =>
      values.subscribe({
        next(value) {
          try {
            for (const item of itemsOf(value)) subscriber.next(item);
          } catch (error) {
            subscriber.error(error);
          }
        },
        error: (error) => subscriber.error(error),
        complete: () => subscriber.complete(),
      }),
    );
}
