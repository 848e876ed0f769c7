// Each sample is an object with the answers that Kubernetes 1.34.3 gave to it, and to single changes of it.
import { readFileSync } from "node:fs";
import { builtinKinds, Namespace } from "@orrery/builtins";
import { ApiError } from "@orrery/model";
import { createWorld } from "@orrery/world";
import { describe, expect, test } from "vitest";
import { by, named } from "./support/api-server.ts";

const samples = JSON.parse(readFileSync(new URL("vectors/builtin-writes.json", import.meta.url), "utf8"));

const VARYING =
  /^(uid|resourceVersion|creationTimestamp|last\w*TransitionTime|clusterIPs?|nodePort|healthCheckNodePort)$|controller-uid$/;

const withoutVarying = (object) =>
  JSON.parse(JSON.stringify(object, (key, value) => (VARYING.test(key) ? undefined : value)));

/** A copy with `value` at `path`, or with nothing there if there is no value. */
function changed(object, path, value) {
  const copy = structuredClone(object);
  const parent = path.slice(0, -1).reduce((inner, step) => inner[step], copy);
  if (value !== undefined) parent[path.at(-1)] = value;
  else if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
  else delete parent[path.at(-1)];
  return copy;
}

function startApi(namespace) {
  const { api } = createWorld({ clusters: { main: { nodes: 0 } } }).cluster();
  if (namespace) api.create(Namespace, undefined, named(namespace), by);
  return api;
}

function answerTo(send) {
  const warnings: string[] = [];
  try {
    send({ ...by, dryRun: true, warn: (warning) => warnings.push(warning) });
    return warnings.length > 0 ? { warnings } : {};
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { details, message } = error.status;
    return { refusal: details?.causes?.map((cause) => `${cause.field}: ${cause.message}`) ?? [message] };
  }
}

for (const [index, { object, stored, changes = [], ...answer }] of samples.entries()) {
  const kind = builtinKinds.find((each) => each.kind === object.kind && each.apiVersion === object.apiVersion);
  const { namespace } = object.metadata;

  describe(`sample ${index}, a ${object.kind}`, () => {
    test("gets the real answer", () => {
      const api = startApi(namespace);

      expect(answerTo((request) => api.create(kind, namespace, object, request))).toEqual(answer);
    });

    if (stored) {
      test("is stored with the real defaults", () => {
        expect(withoutVarying(startApi(namespace).create(kind, namespace, object, by))).toEqual(stored);
      });
    }

    for (const { verb, path, value, ...expected } of changes) {
      test(`${verb} with ${path.join(".")} = ${JSON.stringify(value)}`, () => {
        const api = startApi(namespace);
        const { resourceVersion } = api.create(kind, namespace, object, by).metadata;
        const body = changed(object, path, value);
        const subresource = verb === "status" ? verb : undefined;

        const actual = answerTo((request) =>
          verb === "create"
            ? api.create(kind, namespace, changed(body, ["metadata", "name"], "fresh"), request)
            : api.update(kind, body.metadata, changed(body, ["metadata", "resourceVersion"], resourceVersion), {
                ...request,
                subresource,
              }),
        );

        expect(actual).toEqual(expected);
      });
    }
  });
}
