import { expect, test } from "vitest";
import { Chance } from "./index.ts";

const uuids = (stream, count) => Array.from({ length: count }, () => stream.uuid());

test("a stream depends on the seed and its key, and not on what other streams gave", () => {
  const busy = new Chance(1);
  uuids(busy.stream("other"), 5);

  expect(uuids(busy.stream("pods"), 3)).toEqual(uuids(new Chance(1).stream("pods"), 3));
  expect(new Chance(2).stream("pods").uuid()).not.toBe(new Chance(1).stream("pods").uuid());
});

test("uids are version 4 UUIDs, and do not repeat within or across streams", () => {
  const chance = new Chance(1);
  const all = Array.from({ length: 200 }, (_, key) => uuids(chance.stream(`key ${key}`), 100)).flat();

  expect(new Set(all).size).toBe(20_000);
  expect(all.filter((uid) => !/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(uid))).toEqual(
    [],
  );
});

test("text uses its alphabet evenly", () => {
  const text = new Chance(1).stream("names").text("abcd", 40_000);
  for (const letter of ["a", "b", "c", "d"]) expect(Math.abs(text.split(letter).length - 10_000)).toBeLessThan(400);
});
