import { expect, test } from "vitest";
import { Course } from "./course.ts";

const mark = (type, after, more = {}) => ({ type, text: type, after, time: 0, ...more });
const courseOf = (marks, more = {}) =>
  new Course({ kind: "scenario", firstVersion: 10, lastVersion: 30, marks, ...more });

const STEPS = [
  mark("step", 10, { step: 1 }),
  mark("step", 20, { step: 2 }),
  mark("step", 20, { step: 3, predict: "How many?" }),
  mark("step", 30, { step: 4 }),
];

test("a move by step rests at each step, also at those that change nothing, and both ways", () => {
  const course = courseOf(STEPS);
  const stops = [...STEPS.map(({ after }, index) => ({ version: after, mark: index })), { version: 30, mark: 4 }];

  expect(stops.map((stop) => course.stopAfter(stop))).toEqual([...stops.slice(1), course.end]);
  expect(stops.map((stop) => course.stopBefore(stop))).toEqual([course.start, ...stops.slice(0, -1)]);
});

test("a step's last change belongs to it, and not to the step that comes next", () => {
  const course = courseOf(STEPS);

  expect(course.stepAt({ version: 20 }).number).toBe(1);
  expect(course.stepAt({ version: 20, mark: 1 }).number).toBe(2);
  expect(course.stepAt(course.end)).toBeUndefined();
});

test("a question is open until its step has begun", () => {
  const course = courseOf(STEPS);

  expect(course.questionFrom({ version: 20, mark: 2 }).number).toBe(3);
  expect(course.questionFrom({ version: 21 })).toBeUndefined();
});

test("a repeat is one step, and a move by step rests at each of its rounds", () => {
  const course = courseOf([10, 12, 14].map((after) => mark("step", after, { step: 1 })));

  expect(course.steps).toMatchObject([{ start: { version: 10 }, end: { version: 30 } }]);
  expect(course.stopAfter(course.start)).toEqual({ version: 12, mark: 1 });
});

test.each([
  [1, undefined, 10, undefined, undefined],
  [3, 3, 12, "3 times", "round 2 of 3"],
  [3, undefined, 12, "repeated", "round 2"],
  [1, 3, 11, "3 times", "round 1 of 3"],
  [20, 20, 30, "20 times", "round 20 of 20"],
  [20, 50, 30, "50 times", "round 20 or later of 50"],
])("%i marked rounds of %s, at version %i, are told as %s and %s", (marked, repeat, version, whole, within) => {
  const marks = Array.from({ length: marked }, (_, round) => mark("step", 10 + round, { step: 1 }));
  const course = courseOf(marks, { outline: repeat && [{ number: 1, repeat }] });

  expect(course.roundsOf(course.steps[0])).toBe(whole);
  expect(course.roundsOf(course.steps[0], { version })).toBe(within);
});

test("the version of a failed check means that check, and not the step that made the change", () => {
  const course = courseOf([...STEPS, mark("failure", 30, { step: 4 })]);

  expect(course.stepAt(course.resolve({ version: 30 })).number).toBe(4);
});

test("a heal ends the fault of its text and cluster, and the others last", () => {
  const lag = (cluster) => ({ text: "lag", cluster });
  const course = courseOf([mark("fault", 11, lag("eu")), mark("fault", 12, lag("us")), mark("heal", 15, lag("us"))]);

  expect(course.faults().map(({ start, end }) => [start.version, end.version])).toEqual([
    [11, 30],
    [12, 15],
  ]);
});
