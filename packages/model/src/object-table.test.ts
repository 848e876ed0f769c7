import fc from "fast-check";
import { expect, test } from "vitest";
import { ObjectTable } from "./index.ts";

const byTag = ({ tags }) => tags;

test("an index finds what a scan would, whenever it is first asked for", () => {
  const tags = fc.subarray(["x", "y", "z"]);
  const writes = fc.array(fc.record({ key: fc.constantFrom("a", "b", "c"), tags: fc.option(tags) }));
  fc.assert(
    fc.property(writes, writes, (before, after) => {
      const table = new ObjectTable();
      const write = (object) => table.set(object.key, object.tags ? object : undefined);
      before.forEach(write);
      table.lookup(byTag, "x");
      after.forEach(write);

      for (const tag of ["x", "y", "z"]) {
        const scanned = table.all().filter((object) => object.tags.includes(tag));
        expect(new Set(table.lookup(byTag, tag))).toEqual(new Set(scanned));
      }
    }),
    { seed: 1 },
  );
});
