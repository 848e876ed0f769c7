// Seeded histories of writes by several managers to one object.
import fc from "fast-check";

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const one = fc.constantFrom;
const texts = some({ a: one("1", "2"), b: one("1", "2"), c: one("1", "") });
const keyed = (item, selector) => fc.uniqueArray(item, { selector, maxLength: 3 });
const byName = (names, fields) =>
  keyed(fc.record({ name: one(...names), ...fields }, { requiredKeys: ["name"] }), ({ name }) => name);

const metadata = some({
  labels: texts,
  annotations: fc.oneof(texts, one(null)),
  finalizers: fc.shuffledSubarray(["x.io/a", "x.io/b", "x.io/c"]),
  ownerReferences: fc.shuffledSubarray(["1", "2"].map((uid) => ({ apiVersion: "v1", kind: "Node", name: "n", uid }))),
});

const containerFields = {
  args: one([], ["x"], ["x", "y"]),
  env: byName(["A", "B", "C"], { value: one("1", "2") }),
  ports: fc.shuffledSubarray([
    { containerPort: 80 },
    { containerPort: 443, name: "tls" },
    { containerPort: 80, protocol: "UDP" },
  ]),
  resources: some({ limits: some({ cpu: one("1", "0.5", "500m", 2) }) }),
  securityContext: some({ runAsUser: one(0, 1) }),
};

const containers = byName(["app", "side", "third"], containerFields).map((list) =>
  list.map((container) => ({ ...container, image: "web:1" })),
);

const conditions = keyed(fc.record({ type: one("Ready", "Done"), status: one("True", "False") }), ({ type }) => type);
const template = { metadata: { labels: { app: "web" } }, spec: { containers: [{ name: "app", image: "web:1" }] } };

const SUBJECTS = {
  ConfigMap: { apiVersions: ["v1"], subresources: [], base: {}, content: { data: texts } },
  Secret: {
    apiVersions: ["v1"],
    subresources: [],
    base: {},
    content: { stringData: texts, data: some({ a: one("MQ==") }) },
  },
  Deployment: {
    apiVersions: ["apps/v1"],
    subresources: ["status", "scale"],
    base: { spec: { selector: { matchLabels: { app: "web" } }, template } },
    content: {
      spec: some({
        replicas: one(0, 1, 3),
        paused: fc.boolean(),
        strategy: one({}, { type: "Recreate" }, { rollingUpdate: { maxSurge: 2 } }),
        template: some({
          spec: some({ containers, nodeSelector: texts, volumes: byName(["v", "w"], { emptyDir: one({}) }) }),
        }),
      }),
      status: some({ replicas: one(0, 2), conditions }),
    },
  },
  Service: {
    apiVersions: ["v1"],
    subresources: ["status"],
    base: { spec: { clusterIP: "None", ports: [{ name: "web", port: 80 }] } },
    content: {
      spec: some({
        selector: texts,
        sessionAffinity: one("None", "ClientIP"),
        ports: fc.shuffledSubarray([
          { name: "web", port: 80, targetPort: "http" },
          { name: "dns", port: 53, protocol: "UDP" },
          { name: "tls", port: 443 },
        ]),
      }),
      status: some({ loadBalancer: one({}) }),
    },
  },
  Pod: {
    apiVersions: ["v1"],
    subresources: ["status"],
    base: { spec: { ...template.spec, automountServiceAccountToken: false } },
    content: {
      spec: some({ containers: one([{ name: "app", image: "web:1" }], [{ name: "app", image: "web:2" }]) }),
      status: some({ phase: one("Pending", "Running"), message: one("a", "b"), conditions }),
    },
  },
  HorizontalPodAutoscaler: {
    apiVersions: ["autoscaling/v1", "autoscaling/v2"],
    subresources: [],
    base: { spec: { scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" }, maxReplicas: 9 } },
    content: { spec: some({ minReplicas: one(1, 2), maxReplicas: one(5, 9) }) },
  },
};

export const KINDS = Object.keys(SUBJECTS);

const isPlain = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Also turns fast-check's records, which may lack a prototype, into plain ones. */
function overlaid(base, changes) {
  if (!isPlain(base) || !isPlain(changes)) return structuredClone(changes);
  return {
    ...base,
    ...Object.fromEntries(Object.entries(changes).map(([key, item]) => [key, overlaid(base[key], item)])),
  };
}

export function histories(kind: string, verbs = ["apply", "apply", "apply", "apply", "update", "merge", "strategic"]) {
  const { apiVersions, subresources, base, content } = SUBJECTS[kind];
  const step = fc.record({
    verb: one(...verbs),
    apiVersion: one(...apiVersions),
    fieldManager: one("alice", "bob", "kubectl"),
    force: fc.boolean(),
    subresource: one(undefined, undefined, undefined, ...subresources),
    isWhole: one(true, true, false),
    replicas: one(0, 1, 3),
    changes: some({ metadata, ...content }),
  });
  return fc.array(step, { minLength: 8, maxLength: 12 }).map((steps) =>
    steps.map(({ isWhole, replicas, changes, ...request }, index) => {
      const { apiVersion, verb } = request;
      const subresource = index === 0 ? undefined : request.subresource;
      const start = {
        apiVersion,
        kind,
        metadata: { name: "a" },
        ...((isWhole || index === 0 || verb === "update") && base),
      };
      const scale = { apiVersion: "autoscaling/v1", kind: "Scale", metadata: { name: "a" }, spec: { replicas } };
      const body = subresource === "scale" ? scale : overlaid(start, changes);
      return { ...request, verb: index === 0 && verb !== "apply" ? "create" : verb, kind, subresource, body };
    }),
  );
}

/** Sends one step of a history to a simulated API server. */
export function perform(api, namespace, { verb, apiVersion, kind, body, fieldManager, force, subresource }) {
  const definition = api.catalog.ofManifest(apiVersion, kind);
  const [address, request] = [
    { namespace, name: "a" },
    { writer: "test", fieldManager, force, subresource },
  ];
  if (verb === "apply") return api.apply(definition, address, body, request).object;
  if (verb === "create") return api.create(definition, namespace, body, request);
  if (verb === "update") return api.update(definition, address, body, request);
  return api.patch(definition, address, { type: verb, body }, request);
}
