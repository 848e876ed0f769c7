import type { Schema } from "@orrery/model";
import { jsonPatch } from "./json-patch.ts";
import { mergePatch } from "./merge-patch.ts";
import { strategicPatch } from "./strategic-patch.ts";

export { PatchError } from "./patch-error.ts";

export interface Patch {
  readonly type: "json" | "merge" | "strategic";
  readonly body: unknown;
}

/** No patch changes its input: the result shares with it whatever was not touched. */
export function applyPatch(document: unknown, { type, body }: Patch, schema: Schema): unknown {
  switch (type) {
    case "json":
      return jsonPatch(document, body);
    case "merge":
      return mergePatch(document, body);
    case "strategic":
      return strategicPatch(document, body, schema);
  }
}
