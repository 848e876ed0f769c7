// The same generated histories, sent to the real API server and to the simulated one.
import { ApiError, without } from "@orrery/model";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startApi } from "../support/api-server.ts";
import { realControlPlane } from "../support/control-plane.ts";
import { histories, KINDS, perform } from "../support/write-histories.ts";

const controlPlane = realControlPlane();

const VERBS = {
  create: ["POST", "application/json"],
  update: ["PUT", "application/json"],
  apply: ["PATCH", "application/apply-patch+yaml"],
  merge: ["PATCH", "application/merge-patch+json"],
  strategic: ["PATCH", "application/strategic-merge-patch+json"],
};

function send(verb, path, body) {
  const [method, type] = VERBS[verb];
  return controlPlane.send(method, path, body, type);
}

function pathOf({ group, apiVersion, plural }, namespace, { verb, subresource, fieldManager, force }) {
  const steps = [
    group ? "apis" : "api",
    apiVersion,
    "namespaces",
    namespace,
    plural,
    verb !== "create" && "a",
    subresource,
  ];
  return `/${steps.filter(Boolean).join("/")}?fieldManager=${fieldManager}${verb === "apply" && force ? "&force=true" : ""}`;
}

/** Without what admission adds to a pod, and what depends on the clock, such as the order of entries. */
function comparable(answer) {
  if (answer.code) return answer.code === 409 ? answer.message : answer.code;
  const { managedFields = [], ...metadata } = without(answer.metadata, "uid", "resourceVersion", "creationTimestamp");
  const entries = managedFields.map(({ manager, operation, apiVersion, subresource, time, fieldsV1 }) => [
    [manager, operation, apiVersion, subresource, time && "timed"].join(" "),
    fieldsV1,
  ]);
  const spec = answer.kind === "Pod" ? answer.spec.containers : answer.spec;
  return { ...answer, metadata, spec, managedFields: Object.fromEntries(entries) };
}

function simulated(api, namespace, step) {
  try {
    return perform(api, namespace, step);
  } catch (error) {
    if (error instanceof ApiError) return error.status;
    throw error;
  }
}

test.each(KINDS)("histories of a %s end as on the real server", { timeout: 120_000 }, async (kind) => {
  for (const [index, steps] of fc.sample(histories(kind), { seed: 3, numRuns: 20 }).entries()) {
    const namespace = `${kind.toLowerCase()}-${index}`;
    await send("create", "/api/v1/namespaces", { metadata: { name: namespace } });
    await send("create", `/api/v1/namespaces/${namespace}/serviceaccounts`, { metadata: { name: "default" } });
    const { api } = startApi();
    for (const step of steps) {
      const real = await send(
        step.verb,
        pathOf(api.catalog.ofManifest(step.apiVersion, kind), namespace, step),
        step.body,
      );
      expect(comparable(simulated(api, namespace, step)), JSON.stringify(step)).toEqual(comparable(real));
    }
  }
});
