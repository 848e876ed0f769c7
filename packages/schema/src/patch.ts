import { isRecord, MAX_DEPTH, nestsDeeperThan, type Schema } from "@orrery/model";
import { jsonPatch } from "./json-patch.ts";
import { mergePatch } from "./merge-patch.ts";
import { PatchError } from "./patch-error.ts";
import { jsonTypeOf } from "./scalars.ts";
import { strategicPatch } from "./strategic-patch.ts";

export { PatchError } from "./patch-error.ts";

export interface Patch {
  readonly type: "json" | "merge" | "strategic";
  readonly body: unknown;
}

const notARecord = (body: unknown): string =>
  `json: cannot unmarshal ${jsonTypeOf(body)} into Go value of type map[string]interface {}`;

/** No patch changes its input: the result shares with it whatever was not touched. */
export function applyPatch(document: unknown, { type, body }: Patch, schema: Schema): unknown {
  if (nestsDeeperThan(body, MAX_DEPTH)) {
    throw new PatchError("malformed", `the patch nests more than ${MAX_DEPTH} levels deep`);
  }
  switch (type) {
    case "json":
      return jsonPatch(document, body ?? []);
    case "merge":
      if (isRecord(body)) return mergePatch(document, body);
      throw new PatchError(
        "malformed",
        body === null ? "Invalid JSON Patch" : `error decoding patch: ${notARecord(body)}`,
      );
    case "strategic":
      if (isRecord(body) || body === null)
        return strategicPatch(isRecord(document) ? document : {}, body ?? {}, schema);
      throw new PatchError("malformed", notARecord(body));
  }
}
