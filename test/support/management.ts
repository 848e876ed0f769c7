import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ApiError } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { parseYaml, splitDocuments } from "@orrery/yaml";
import { by } from "./api-server.ts";
import { CHECKOUT } from "./command.ts";

export const objectsIn = (path: string) =>
  splitDocuments(readFileSync(join(CHECKOUT, path), "utf8"), 100)
    .map((text) => parseYaml(text, { allowRepeatedKeys: false }))
    .filter(Boolean);

/** A world with one namespace for Cluster API's objects. A write gives its object or its refusal, and its warnings. */
export function startManagement(settings = {}, { namespace = "demo", extensions = [] } = {}) {
  const world = createWorld({ settings, extensions });
  const { api } = world.cluster();
  const kindOf = (name) => api.catalog.named(name);
  api.create(kindOf("ns"), undefined, { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }, by);
  const answer = (send, options = {}) => {
    const warnings = [];
    try {
      return { object: send({ ...by, ...options, warn: (warning) => warnings.push(warning) }), warnings };
    } catch (error) {
      if (error instanceof ApiError) return { ...error.status, warnings };
      throw error;
    }
  };
  const create = (object, options?) =>
    answer(
      (request) =>
        api.create(kindOf(object.kind), namespace, { apiVersion: kindOf(object.kind).apiVersion, ...object }, request),
      options,
    );
  const patch = (kind, name, body, options?) =>
    answer(
      (request) =>
        api.patch(kindOf(kind), { namespace, name }, { type: Array.isArray(body) ? "json" : "merge", body }, request),
      options,
    );
  const remove = (kind, name) => answer((request) => api.delete(kindOf(kind), { namespace, name }, {}, request));
  return { world, create, patch, remove };
}
