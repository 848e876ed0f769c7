import { expect, test } from "vitest";
import { columnsOf } from "./columns.ts";

test.each([
  ["2020-02-28T00:00:00Z", "2d"],
  ["2020-02-30T00:00:00Z", "<invalid>"],
  ["", "<unknown>"],
])("a date column shows %j as %s", (time, shown) => {
  const [column] = columnsOf({ additionalPrinterColumns: [{ name: "Since", type: "date", jsonPath: ".time" }] });
  expect(column.cell({ time }, Date.UTC(2020, 2, 1))).toBe(shown);
});
