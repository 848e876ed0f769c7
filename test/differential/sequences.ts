// Seeded sequences of everyday requests about one kind. `$RV` and `$UID` are those of the object when it was last
// seen, `$FIRST` is its first version, and `$NEXT` is the last continue token.
import fc from "fast-check";
import type { Request } from "../support/http-client.ts";
import { type Choose, slipped } from "./slips.ts";
import type { Specimen } from "./specimens.ts";

const LENGTH = 14;
const MERGE = "application/merge-patch+json";
const STRATEGIC = "application/strategic-merge-patch+json";
const OTHER_UID = "00000000-0000-0000-0000-000000000000";
const OWNER = { apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: OTHER_UID, controller: true };
const SCALED = new Set(["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "Gadget"]);
const GLOBAL = new Set(["Namespace", "Node"]);

const shownAs = (kind) => `application/json;as=${kind};g=meta.k8s.io;v=v1`;

function chooser(seed: number): Choose {
  const [draws] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  return (options) => options[draws.next().value % options.length];
}

export function sequence({ apiVersion, kind, plural, content, status }: Specimen, seed: number): Request[] {
  const choose = chooser(seed);
  const global = GLOBAL.has(kind);
  const collection = `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${global ? "" : "/namespaces/$NS"}/${plural}`;
  const name = global ? "$NS-a" : "a";
  const path = `${collection}/${name}`;

  const usual = { labels: { tier: "front" }, annotations: { "example.com/note": "a" } };
  const rarer = { ...usual, finalizers: ["example.com/hold"], ownerReferences: [OWNER] };
  const whole = (fields, metadata = {}) => ({ apiVersion, kind, ...fields, metadata: { name, ...metadata } });
  const perhapsSlipped = (valid) => (choose([true, true, false]) ? slipped(valid, choose).object : valid);
  const object = (identity = {}) =>
    choose([
      () => whole(perhapsSlipped(content), { ...usual, ...identity }),
      () => whole(slipped(content, choose).object, { ...usual, ...identity }),
      () => whole(content, { ...perhapsSlipped(rarer), ...identity }),
    ])();
  const options = () =>
    choose(["", "", "", "?dryRun=All", "?fieldValidation=Strict", "?fieldValidation=Ignore", "?fieldManager=other"]);
  const identity = () =>
    choose([
      {},
      { resourceVersion: "$RV" },
      { resourceVersion: "$RV" },
      { resourceVersion: "$RV", uid: "$UID" },
      { resourceVersion: "$FIRST" },
      { uid: OTHER_UID },
      { name: "$NS-c" },
      { namespace: "other" },
    ]);
  const selection = () =>
    global
      ? `fieldSelector=metadata.name=${name}`
      : choose([
          "",
          "labelSelector=tier=front",
          "labelSelector=!tier",
          "labelSelector=tier+in+(a,front)",
          "labelSelector=tier+in",
          "fieldSelector=metadata.name!=a",
          "fieldSelector=spec.other=a",
          "fieldSelector=status.phase=Pending",
        ]);
  const deletion = () =>
    choose([
      undefined,
      { propagationPolicy: choose(["Foreground", "Background", "Orphan", "Other"]) },
      { gracePeriodSeconds: choose([0, 5, -1]) },
      { preconditions: choose([{ uid: "$UID" }, { uid: OTHER_UID }, { resourceVersion: "$FIRST" }]) },
      { dryRun: ["All"] },
    ]);
  const patch = (target, body, contentType = choose([MERGE, STRATEGIC])) => ({
    method: "PATCH",
    path: target + options(),
    contentType,
    body,
  });
  const apply = (target, body) => ({
    method: "PATCH",
    path: `${target}?fieldManager=${choose(["one", "two", "two&force=true"])}`,
    contentType: "application/apply-patch+yaml",
    body,
  });
  const scale = () => ({ spec: { replicas: choose([0, 1, 5, -1, "2", null]) } });

  const requests: (() => Request)[] = [
    () => ({ method: "POST", path: collection + options(), body: object({ name: choose([name, "$NS-b"]) }) }),
    () => ({ method: "POST", path: `${collection}?dryRun=All`, body: object({ name: "$NS-d" }) }),
    () => ({
      method: "POST",
      path: `${collection}?dryRun=All`,
      body: whole(
        content,
        choose([
          { name: choose(["", "Bad_Name", "a.b", "1a", "a/b", "x".repeat(64)]) },
          { name: undefined, generateName: "made-" },
        ]),
      ),
    }),
    () => ({
      method: "POST",
      path: collection + options(),
      text: JSON.stringify(whole(content, { name: "$NS-e" })).replace("{", `{"kind":"${kind}",`),
    }),
    () => ({ path, accept: choose([undefined, shownAs("Table"), shownAs("PartialObjectMetadata")]) }),
    () => ({
      path: `${collection}?${selection()}${global ? "" : choose(["", "&limit=1"])}`,
      accept: choose([undefined, shownAs("Table"), shownAs("PartialObjectMetadataList")]),
    }),
    () => ({ method: "PUT", path: path + options(), body: object(identity()) }),
    () => ({ method: "PUT", path, body: object({ resourceVersion: "$RV" }) }),
    () => patch(path, object()),
    () => patch(path, { metadata: choose([{ finalizers: null }, { labels: { tier: null, more: "x" } }, identity()]) }),
    () => patch(path, slipped(content, choose).patch, "application/json-patch+json"),
    () => apply(path, object()),
    () => ({ method: "DELETE", path: choose([path, path, `${collection}?${selection()}`]), body: deletion() }),
  ];
  if (!global) requests.push(() => ({ path: `${collection}?limit=1&continue=$NEXT` }));
  if (status) {
    requests.push(
      () => patch(`${path}/status`, perhapsSlipped({ status })),
      () =>
        choose([
          apply(`${path}/status`, whole(perhapsSlipped({ status }))),
          {
            method: "PUT",
            path: `${path}/status`,
            body: whole({ ...content, ...perhapsSlipped({ status }) }, identity()),
          },
        ]),
    );
  }
  if (SCALED.has(kind)) {
    const body = () => whole({ apiVersion: "autoscaling/v1", kind: "Scale", ...scale() }, identity());
    requests.push(() =>
      choose([
        { path: `${path}/scale` },
        patch(`${path}/scale`, scale(), MERGE),
        { method: "PUT", path: `${path}/scale`, body: body() },
      ]),
    );
  }
  if (kind === "Pod") {
    requests.push(
      () => ({
        method: "POST",
        path: `${path}/binding`,
        body: whole({ kind: "Binding", ...perhapsSlipped({ target: { kind: "Node", name: "n" } }) }),
      }),
      () => ({
        method: "POST",
        path: `${path}/eviction`,
        body: whole({ apiVersion: "policy/v1", kind: "Eviction", deleteOptions: deletion() }),
      }),
    );
  }

  const first = whole(content, choose([usual, usual, rarer]));
  return [
    choose([{ method: "POST", path: collection, body: first }, apply(path, first)]),
    ...Array.from({ length: LENGTH }, () => choose(requests)()),
    // The label makes sure that a watch from the first version has something to tell.
    { method: "PATCH", path, contentType: MERGE, body: { metadata: { labels: { last: "yes" } } } },
    {
      path: `${collection}?watch=true&resourceVersion=$FIRST&fieldSelector=metadata.name=${name}&timeoutSeconds=1`,
      events: 1,
    },
  ];
}
