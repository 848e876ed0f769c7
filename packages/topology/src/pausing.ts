// An object is left alone while its Cluster is paused, or while it has an annotation of its own that says so.
import type { KubeObject } from "@orrery/model";
import { ANNOTATIONS, type Cluster } from "./api/index.ts";

/** Why the object is paused, in the words of its `Paused` condition. Empty if it is not. */
export const pausesOf = (cluster: Cluster | undefined, { kind, metadata }: KubeObject): string[] => [
  ...(cluster?.spec.paused ? ["Cluster spec.paused is set to true"] : []),
  ...(metadata.annotations?.[ANNOTATIONS.paused] === undefined
    ? []
    : [`${kind} has the ${ANNOTATIONS.paused} annotation`]),
];

export const isPaused = (cluster: Cluster, object: KubeObject = cluster): boolean =>
  pausesOf(cluster, object).length > 0;
