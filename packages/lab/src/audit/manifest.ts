import { groupOf, keyAt, qualified, valueAt } from "@orrery/model";
import type { Manifest } from "@orrery/scenario";
import type { Origin } from "./report.ts";

export function textAt({ body }: Manifest, ...path: string[]): string | undefined {
  const value = valueAt(body, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** The kind with its group: `Deployment.apps`, `Pod`. */
export const typeOf = ({ apiVersion, kind }: Pick<Manifest, "apiVersion" | "kind">): string =>
  qualified(kind, groupOf(apiVersion));

export const placeOf = ({ source }: Manifest): string => `${source.file}:${source.line}`;

export function originOf(manifest: Manifest): Origin {
  const name = textAt(manifest, "metadata", "name") ?? textAt(manifest, "metadata", "generateName") ?? "";
  const key = keyAt({ namespace: textAt(manifest, "metadata", "namespace"), name });
  return { object: `${manifest.kind} ${key}`, file: manifest.source.file, line: manifest.source.line };
}
