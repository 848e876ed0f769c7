import type { Path } from "@orrery/model";

/** A property's name may have dots and brackets, so it ends only at a bracket that another step follows. */
const STEP = /\[(.*?)\](?=$|\[|\.[a-zA-Z$])|[^.[]+/gs;

/** The API server moves what all versions share to the top of the spec. */
const SHARED_FIELDS = new Map<unknown, string>([
  ["validation", "schema"],
  ["version", "name"],
  ["subresources", "subresources"],
  ["additionalPrinterColumns", "additionalPrinterColumns"],
  ["selectableFields", "selectableFields"],
]);

/** Where a field that the API server names is in the manifest. */
export function pathOf(field: string): Path {
  const steps = [...field.matchAll(STEP)].map(([whole, inBrackets], index, all) =>
    /^\[\d+\]$/.test(whole) && all[index - 1]?.[0] !== "properties" ? Number(inBrackets) : (inBrackets ?? whole),
  );
  const shared = steps[0] === "spec" ? SHARED_FIELDS.get(steps[1]) : undefined;
  return shared ? ["spec", "versions", 0, shared, ...steps.slice(2)] : steps;
}

/** The field of a custom object that a place in a schema describes: `spec.parts[*].id`. */
export function describedBy(field: string): string {
  const path = pathOf(field);
  const steps = path.slice(path.indexOf("openAPIV3Schema") + 1).values();
  let described = "";
  for (const step of steps) described += step === "properties" ? `.${steps.next().value}` : "[*]";
  return described.replace(/^\./, "") || "(root)";
}
