import fc from "fast-check";
import { debounceTime, interval, Subject, take } from "rxjs";
import { expect, test } from "vitest";
import { Kernel } from "./index.ts";

function runUntil(kernel, time) {
  for (;;) {
    while (kernel.step());
    if (kernel.now() >= time) return;
    kernel.jump(time);
  }
}

test("watch events run before timers that are due, and those before work", () => {
  const kernel = new Kernel(0);
  const ran = [];
  kernel.enqueue(() => ran.push("first work"));
  kernel.at(0, () => ran.push("timer"));
  kernel.enqueue(() => ran.push("second work"));
  kernel.deliver(() => ran.push("event"), { depth: 0 });

  runUntil(kernel, 0);

  expect(ran).toEqual(["event", "timer", "first work", "second work"]);
});

test("timers fire at their time, in the order in which they were set, unless cancelled", () => {
  const timers = fc.array(fc.record({ due: fc.nat(20), isCancelled: fc.boolean() }));
  fc.assert(
    fc.property(timers, (given) => {
      const kernel = new Kernel(0);
      const fired = [];
      for (const [index, { due, isCancelled }] of given.entries()) {
        const timer = kernel.at(due, () => fired.push([kernel.now(), index]));
        if (isCancelled) timer.cancel();
      }

      runUntil(kernel, 20);

      const kept = given.flatMap(({ due, isCancelled }, index) => (isCancelled ? [] : [[due, index]]));
      expect(fired).toEqual(kept.toSorted(([a], [b]) => a - b));
    }),
    { seed: 1 },
  );
});

test("an idle year is one jump, and time never goes back", () => {
  const kernel = new Kernel(1000);
  kernel.jump(365 * 86_400_000);
  kernel.jump(5);
  expect(kernel.now()).toBe(365 * 86_400_000);
});

test("RxJS operators run on virtual time", () => {
  const kernel = new Kernel(0);
  const seen = [];
  const keys = new Subject();
  keys.pipe(debounceTime(250, kernel)).subscribe((key) => seen.push([kernel.now(), key]));
  interval(100, kernel).pipe(take(3)).subscribe(keys.next.bind(keys));

  runUntil(kernel, 10_000);

  expect(seen).toEqual([[550, 2]]);
  expect(kernel.nextDue()).toBeUndefined();
});

test("a task hands its cause on, and a timer starts the count of reactions afresh", () => {
  const kernel = new Kernel(0);
  const causes = [];
  const note = () => causes.push(kernel.cause);
  kernel.deliver(
    () => {
      kernel.enqueue(note);
      kernel.at(5, note);
    },
    { change: 7, depth: 3 },
  );

  runUntil(kernel, 5);

  expect(causes).toEqual([
    { change: 7, depth: 3 },
    { change: 7, depth: 0 },
  ]);
});
