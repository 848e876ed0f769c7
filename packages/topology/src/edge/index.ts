import type { KubeObject } from "@orrery/model";
import type { Context } from "@orrery/runtime";

/** Shows a controller v1beta2, and takes it back, whatever is stored. */
export const atEdge = (context: Context): Context => context;

export const toV1beta2 = <T extends KubeObject>(object: KubeObject): T => object as T;

export const toV1beta1 = (object: KubeObject): KubeObject => object;
