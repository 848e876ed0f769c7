import { compareText, type KubeObject, type Labels, type TemplateMeta } from "@orrery/model";
import {
  CONFLICT_RESOLUTION,
  MANAGED,
  MANAGED_ANNOTATIONS,
  MANAGED_LABELS,
  type Marks,
  TEMPLATE_UID,
  WORK_ID,
  WORK_NAME,
  WORK_NAMESPACE,
} from "../api/marks.ts";
import type { Manifest } from "../api/work.ts";
import { stripped } from "./strip.ts";

/** Overriders see all of a template, even what will not be sent. */
export const asManifest = (template: KubeObject): Manifest => ({ ...template });

export const withMarks = <T extends { readonly metadata: Marks }>(object: T, { labels, annotations }: Marks): T => ({
  ...object,
  metadata: {
    ...object.metadata,
    labels: { ...object.metadata.labels, ...labels },
    annotations: { ...object.metadata.annotations, ...annotations },
  },
});

const keyList = (map: Labels | undefined): string =>
  Object.keys(map ?? {})
    .toSorted(compareText)
    .join(",");

/** An object as its Work carries it, with the marks that lead back from the member. */
export function manifestOf(object: Manifest, template: KubeObject, work: TemplateMeta): Manifest {
  const conflictResolution = work.annotations?.[CONFLICT_RESOLUTION];
  const manifest = withMarks(stripped(object), {
    labels: { [MANAGED]: "true", [WORK_ID]: work.labels?.[WORK_ID] ?? "" },
    annotations: {
      [TEMPLATE_UID]: template.metadata.uid,
      [WORK_NAMESPACE]: work.namespace ?? "",
      [WORK_NAME]: work.name ?? "",
      ...(conflictResolution && { [CONFLICT_RESOLUTION]: conflictResolution }),
      [MANAGED_LABELS]: "",
      [MANAGED_ANNOTATIONS]: "",
    },
  });
  // By these lists a later update tells a key that the hub has dropped from one that the member has added.
  const { labels, annotations } = manifest.metadata;
  return withMarks(manifest, {
    annotations: { [MANAGED_LABELS]: keyList(labels), [MANAGED_ANNOTATIONS]: keyList(annotations) },
  });
}
