import { isDeleting, type KubeObject } from "@orrery/model";
import { plain, type Standing } from "./standing.ts";

export const standingOf = (_resource: string, object: KubeObject): Standing =>
  isDeleting(object) ? { health: "deleting", status: "Terminating" } : plain();
