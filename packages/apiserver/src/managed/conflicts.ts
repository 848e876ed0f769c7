import { ApiError, compareText, goQuote } from "@orrery/model";
import { describeStep, difference, type FieldSet, intersection, membersOf } from "@orrery/schema";
import type { Manager, Managers } from "./managers.ts";
import type { Changes } from "./track.ts";

function describeManager({ manager = "", operation, apiVersion, subresource }: Manager): string {
  const through = subresource ? ` with subresource ${goQuote(subresource)}` : "";
  return `${goQuote(manager)}${through}${operation === "Update" ? ` using ${apiVersion}` : ""}`;
}

/** Refuses an apply that would change what others own, except for the fields that it is `entitled` to. */
export function checkConflicts(others: Managers, changes: Changes, entitled: FieldSet): void {
  const conflicts = [...others]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, entry]) => {
      const contested = difference(intersection(entry.fieldsV1, changes(entry.apiVersion)?.written), entitled);
      const fields = membersOf(contested).map((steps) => steps.map(describeStep).join(""));
      return fields.length > 0 ? [{ owner: describeManager(entry), fields }] : [];
    });
  const causes = conflicts.flatMap(({ owner, fields }) =>
    fields.map((field) => ({ reason: "FieldManagerConflict", message: `conflict with ${owner}`, field })),
  );
  const [first] = causes;
  if (!first) return;
  const listed = conflicts.map(({ owner, fields }) => [`conflicts with ${owner}:`, ...fields].join("\n- "));
  const summary =
    causes.length === 1
      ? `1 conflict: ${first.message}: ${first.field}`
      : `${causes.length} conflicts: ${listed.join("\n")}`;
  throw new ApiError({ code: 409, reason: "Conflict", message: `Apply failed with ${summary}`, details: { causes } });
}
