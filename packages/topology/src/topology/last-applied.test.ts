import fc from "fast-check";
import { expect, test } from "vitest";
import { applied, LAST_APPLIED, overlay } from "./last-applied.ts";

const intent = (spec, labels?) => ({
  apiVersion: "example.com/v1",
  kind: "Thing",
  metadata: { name: "a", labels },
  spec,
});

test("a field that is no longer wanted goes, and another writer's field beside it stays", () => {
  const made = applied(intent({ network: { mine: 1 }, disk: { size: 2 } }));
  const live = { ...made, spec: { network: { mine: 1, theirs: 3 }, disk: { size: 2 } } };

  expect(applied(intent({}), live).spec).toEqual({ network: { theirs: 3 } });
});

test("a spoilt record of the last write removes nothing", () => {
  const live = { ...intent({ old: 1 }), metadata: { name: "a", annotations: { [LAST_APPLIED]: "{" } } };

  expect(applied(intent({ new: 2 }), live).spec).toEqual({ old: 1, new: 2 });
});

test("applying the same again changes nothing", () => {
  const { record } = fc.letrec((tie) => ({
    record: fc.dictionary(
      fc.constantFrom("a", "b", "constructor"),
      fc.oneof({ maxDepth: 2 }, fc.nat(2), tie("record")),
      { maxKeys: 3 },
    ),
  }));
  fc.assert(
    fc.property(record, record, record, (live, next, last) => {
      const once = overlay(live, next, last);
      expect(overlay(once, next, next)).toEqual(once);
    }),
    { seed: 1 },
  );
});
