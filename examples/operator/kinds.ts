import { defineKind, type KubeObject } from "orrery";

export interface Database extends KubeObject {
  readonly spec: { readonly replicas: number; readonly logLevel: string };
}

export const Database = defineKind<Database>({
  apiVersion: "example.com/v1",
  kind: "Database",
  schema: {
    type: "object",
    properties: {
      spec: {
        type: "object",
        default: {},
        properties: {
          replicas: { type: "integer", minimum: 0, maximum: 9, default: 1 },
          logLevel: { type: "string", enum: ["info", "debug"], default: "info" },
        },
      },
    },
  },
});

/** Stands for a disk in the cloud. It has no namespace, so no Database can own it, and nobody else will clean it up. */
export const Disk = defineKind({
  apiVersion: "example.com/v1",
  kind: "Disk",
  namespaced: false,
  schema: { type: "object" },
});
