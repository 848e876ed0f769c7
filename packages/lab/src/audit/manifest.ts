import { groupOf, keyAt, qualified } from "@orrery/model";
import { type Manifest, textAt } from "@orrery/scenario";
import type { Origin } from "./report.ts";

/** The kind with its group: `Deployment.apps`, `Pod`. */
export const typeOf = ({ apiVersion, kind }: Pick<Manifest, "apiVersion" | "kind">): string =>
  qualified(kind, groupOf(apiVersion));

export function originOf(manifest: Manifest): Origin {
  const name = textAt(manifest, "metadata", "name") ?? textAt(manifest, "metadata", "generateName") ?? "";
  const key = keyAt({ namespace: textAt(manifest, "metadata", "namespace"), name });
  return { object: `${manifest.kind} ${key}`, file: manifest.source.file, line: manifest.source.line };
}
