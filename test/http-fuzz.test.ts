import { text as textOf } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open, type Request, send } from "./support/http-client.ts";
import { serveInProcess } from "./support/http-server.ts";

const { array, constantFrom, dictionary, oneof, record, tuple } = fc;

const COLLECTION = "/apis/apps/v1/namespaces/default/deployments";
const DEPLOYMENT = {
  metadata: { name: "web" },
  spec: {
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec: { containers: [{ name: "web", image: "web" }] } },
  },
};

const words = (text: string) => constantFrom(...text.split(" "));
const joined = (piece: fc.Arbitrary<string>, glue = "") => array(piece, { maxLength: 7 }).map((all) => all.join(glue));

const key = words(
  "metadata name labels managedFields ownerReferences finalizers spec status template containers replicas selector " +
    "kind apiVersion ports __proto__ constructor $patch $retainKeys $setElementOrder/containers 0 -",
);
const { value } = fc.letrec((tie) => ({
  value: oneof(
    { maxDepth: 5 },
    constantFrom(null, true, 0, -1, 1.5, 1e30, "", "web", "delete", "replace"),
    array(tie("value"), { maxLength: 3 }),
    dictionary(key, tie("value"), { maxKeys: 3 }),
  ),
}));
const object = dictionary(words("metadata spec status"), dictionary(key, value, { maxKeys: 3 }));

/** Whatever is asked, the answer is a considered one: never an exception that nobody expected. */
async function survives(requests: fc.Arbitrary<Request>) {
  const server = await serveInProcess();
  const statuses = new Set();
  const isAnswered = async (request: Request) => {
    await send(server, { method: "POST", path: COLLECTION, body: DEPLOYMENT });
    const response = await open(server, request);
    statuses.add(response.statusCode);
    // A watch has no length, and no end to wait for.
    if (!response.headers["content-length"]) response.destroy();
    else expect(await textOf(response)).not.toContain("InternalError");
  };
  await fc.assert(fc.asyncProperty(requests, isAnswered), { seed: 1, numRuns: 400 });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
}

test("any method on any path", () => {
  const start = constantFrom("", "/api/v1", "/apis/apps/v1", "/clusters", COLLECTION, `${COLLECTION}/web`);
  const segment = words("namespaces default pods web scale status watch proxy main __proto__ .. %2F %00 %zz %ff ");
  const path = tuple(start, array(segment, { maxLength: 3 })).map(([first, rest]) => `${first}/${rest.join("/")}`);
  const method = words("GET GET POST PUT PATCH DELETE HEAD OPTIONS PROPFIND");
  const contentType = words("application/json application/yaml application/merge-patch+json ; text/plain");
  return survives(record({ method, path, contentType, body: value }, { requiredKeys: ["method", "path"] }));
});

test("any selectors and other parameters", () => {
  const name = words(
    "labelSelector fieldSelector limit continue resourceVersion resourceVersionMatch watch timeoutSeconds " +
      "sendInitialEvents dryRun propagationPolicy gracePeriodSeconds",
  );
  const text = joined(words("app metadata.name __proto__ = != ! , ( ) \tin\t < \\ 1 - 99999999999 Exact é \0"));
  const path = dictionary(name, text, { maxKeys: 3 }).map((query) => `${COLLECTION}?${new URLSearchParams(query)}`);
  return survives(record({ method: words("GET GET DELETE"), path }));
});

test("any patch", () => {
  const pointer = joined(key.map((step) => `/${step}`));
  const operation = record({ op: words("add remove replace move copy test x"), path: pointer, from: pointer, value });
  const typed = object.map((fields) => ({ apiVersion: "apps/v1", kind: "Deployment", ...fields }));
  return survives(
    record({
      method: constantFrom("PATCH"),
      path: words("web web/status web/scale").map((end) => `${COLLECTION}/${end}?fieldManager=fuzz`),
      contentType: words("json-patch+json merge-patch+json strategic-merge-patch+json apply-patch+yaml").map(
        (type) => `application/${type}`,
      ),
      body: oneof(value, object, typed, array(operation, { maxLength: 3 })),
    }),
  );
});
