// Seeded sequences of everyday requests about one kind. `$RV` and `$UID` are those of the object when it was last
// seen, `$FIRST` is its first version, and `$NEXT` is the last continue token.
import { builtinKinds } from "@orrery/builtins";
import { threeWayPatch } from "@orrery/schema";
import fc from "fast-check";
import type { Move } from "./client.ts";
import { type Choose, operationsFrom, partOf, slipped } from "./slips.ts";
import type { Specimen } from "./specimens.ts";

const LENGTH = 20;
const JSON_PATCH = "application/json-patch+json";
const MERGE = "application/merge-patch+json";
const STRATEGIC = "application/strategic-merge-patch+json";
const OTHER_UID = "00000000-0000-0000-0000-000000000000";
const OWNER = { apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: OTHER_UID, controller: true };
const USUAL = { labels: { tier: "front" }, annotations: { "example.com/note": "a" } };
const RARER = { ...USUAL, finalizers: ["example.com/hold"], ownerReferences: [OWNER] };
const OPTIONS = [
  "",
  "",
  "",
  "",
  "?dryRun=All",
  "?fieldValidation=Strict",
  "?fieldValidation=Ignore",
  "?fieldManager=other",
  "?fieldManager=one",
];
const IDENTITIES = [
  {},
  { resourceVersion: "$RV" },
  { resourceVersion: "$RV" },
  { resourceVersion: "$RV", uid: "$UID" },
  { resourceVersion: "$FIRST" },
  { uid: OTHER_UID },
  { name: "$NS-c" },
  { namespace: "other" },
];
const SELECTORS = [
  "",
  "labelSelector=tier=front",
  "labelSelector=!tier",
  "labelSelector=tier!=front,app",
  "labelSelector=tier+in+(a,front)",
  "labelSelector=tier+in",
  "fieldSelector=metadata.name!=a",
  "fieldSelector=spec.other=a",
  "fieldSelector=status.phase=Pending",
];
const DELETIONS = [
  undefined,
  undefined,
  ...["Foreground", "Background", "Orphan", "Other"].map((propagationPolicy) => ({ propagationPolicy })),
  ...[0, 5, -1].map((gracePeriodSeconds) => ({ gracePeriodSeconds })),
  ...[{ uid: "$UID" }, { uid: OTHER_UID }, { resourceVersion: "$FIRST" }].map((preconditions) => ({ preconditions })),
  { dryRun: ["All"] },
];
const ODD_NAMES = ["", "Bad_Name", "a.b", "1a", "a/b", "x".repeat(64)];
const ODD_TYPES = [
  "application/yaml",
  "application/json; charset=utf-8",
  "application/json; charset",
  "application/json;;",
  "Application/JSON",
  "json",
  "text/plain",
  "application/x-www-form-urlencoded",
];

const shownAs = (kind) => `application/json;as=${kind};g=meta.k8s.io;v=v1`;

function chooser(seed: number): Choose {
  const [draws] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  return (options) => options[draws.next().value % options.length];
}

/** Where a specimen lives, and the pieces of which requests about it are made. */
function subjectOf(specimen: Specimen, choose: Choose) {
  const { apiVersion, kind, plural, forms } = specimen;
  const builtIn = builtinKinds.find((known) => known.apiVersion === apiVersion && known.kind === kind);
  const isGlobal = builtIn?.namespaced === false;
  const root = `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}`;
  const collection = `${root}${isGlobal ? "" : "/namespaces/$NS"}/${plural}`;
  const name = isGlobal ? "$NS-a" : "a";
  const whole = (fields, metadata = {}) => ({ apiVersion, kind, ...fields, metadata: { name, ...metadata } });
  const perhapsSlipped = (valid) => (choose([true, false]) ? slipped(valid, choose).object : valid);
  return {
    ...specimen,
    choose,
    builtIn,
    isGlobal,
    root,
    collection,
    name,
    path: `${collection}/${name}`,
    whole,
    perhapsSlipped,
    object: (identity = {}) =>
      choose([
        () => whole(choose(forms), { ...USUAL, ...identity }),
        () => whole(slipped(choose(forms), choose).object, { ...USUAL, ...identity }),
        () => whole(slipped(choose(forms), choose).object, identity),
        () => whole(choose(forms), { ...perhapsSlipped(RARER), ...identity }),
      ])(),
    selection: () => (isGlobal ? `fieldSelector=metadata.name=${name}` : choose(SELECTORS)),
    patch: (path, body, contentType = choose([MERGE, STRATEGIC])): Move => ({
      method: "PATCH",
      path: path + choose(OPTIONS),
      contentType,
      body,
    }),
    apply: (path, body): Move => ({
      method: "PATCH",
      path: `${path}?fieldManager=${choose(["one", "one", "two", "two&force=true", "two&dryRun=All"])}`,
      contentType: "application/apply-patch+yaml",
      body,
    }),
  };
}

type Moves = (subject: ReturnType<typeof subjectOf>) => (() => Move)[];

const creates: Moves = ({ choose, collection, name, kind, forms, whole, object }) => {
  const post = (query, more) => ({ method: "POST", path: collection + query, ...more });
  const oddlyNamed = () => choose([{ name: choose(ODD_NAMES) }, { name: undefined, generateName: "made-" }]);
  const withKindTwice = () =>
    JSON.stringify(whole(choose(forms), { name: "$NS-e" })).replace("{", `{"kind":"${kind}",`);
  return [
    () => post(choose(OPTIONS), { body: object({ name: choose([name, name, "$NS-b"]) }) }),
    () => post("?dryRun=All", { body: whole(slipped(choose(forms), choose).object, { name: "$NS-d" }) }),
    () =>
      choose([
        post("?dryRun=All", { body: whole(choose(forms), oddlyNamed()) }),
        post("?dryRun=All", { body: whole(choose(forms), { name: "$NS-d" }), contentType: choose(ODD_TYPES) }),
        post(choose(OPTIONS), { text: withKindTwice() }),
      ]),
  ];
};

const reads: Moves = ({ choose, root, plural, collection, path, isGlobal, selection }) => {
  const lists = () =>
    isGlobal
      ? [`${collection}?${selection()}`]
      : [
          `${collection}?${selection()}${choose(["", "&limit=1"])}`,
          `${collection}?limit=1&continue=$NEXT`,
          `${root}/${plural}?fieldSelector=metadata.namespace=$NS`,
        ];
  return [
    () => ({ path, accept: choose([undefined, shownAs("Table"), shownAs("Table"), shownAs("PartialObjectMetadata")]) }),
    () => ({
      path: choose(lists()),
      accept: choose([undefined, shownAs("Table"), shownAs("PartialObjectMetadataList")]),
    }),
  ];
};

const changes: Moves = ({ choose, builtIn, path, forms, whole, object, perhapsSlipped, patch, apply }) => {
  const part = () => perhapsSlipped(partOf(choose(forms), choose));
  const ofMetadata = () => ({
    metadata: choose([
      { finalizers: null },
      { labels: { tier: null, more: "x" } },
      partOf(RARER, choose),
      choose(IDENTITIES),
    ]),
  });
  function asKubectlApplies() {
    const [last, next] = [whole(choose(forms), choose([USUAL, RARER])), whole(choose(forms), choose([USUAL, RARER]))];
    return patch(path, threeWayPatch({ last, next, live: last }, builtIn?.schema()), builtIn ? STRATEGIC : MERGE);
  }
  return [
    () => ({ method: "PUT", path: path + choose(OPTIONS), body: object(choose(IDENTITIES)) }),
    () => ({ method: "PUT", path, edit: choose([part, ofMetadata, () => choose(forms), () => ({})])() }),
    () => patch(path, choose([object, part, part])()),
    () => patch(path, ofMetadata()),
    () =>
      patch(path, choose([slipped(choose(forms), choose).patch, operationsFrom(choose(forms), choose)]), JSON_PATCH),
    asKubectlApplies,
    () => apply(path, object()),
    () => apply(path, whole(part(), choose([{}, USUAL, choose(IDENTITIES)]))),
  ];
};

const deletes: Moves = ({ choose, collection, path, selection }) => [
  () => ({ method: "DELETE", path: choose([path, path, `${collection}?${selection()}`]), body: choose(DELETIONS) }),
];

const statusWrites: Moves = ({ choose, path: objectPath, forms, status, whole, perhapsSlipped, patch, apply }) => {
  if (!status) return [];
  const path = `${objectPath}/status`;
  const reported = () => perhapsSlipped({ status });
  return [
    () => choose([patch(path, reported()), apply(path, whole(reported())), patch(objectPath, reported())]),
    () =>
      choose([
        { method: "PUT", path, edit: reported() },
        { method: "PUT", path, body: whole({ ...choose(forms), ...reported() }, choose(IDENTITIES)) },
      ]),
  ];
};

const scalings: Moves = ({ choose, builtIn, path: objectPath, whole, patch, apply }) => {
  if (builtIn && !builtIn.subresources.scale) return [];
  const path = `${objectPath}/scale`;
  const size = () => ({ spec: { replicas: choose([0, 1, 5, -1, "2", null]) } });
  const scale = (identity = {}) => whole({ apiVersion: "autoscaling/v1", kind: "Scale", ...size() }, identity);
  return [
    () =>
      choose([
        { path },
        patch(path, size(), MERGE),
        apply(path, scale()),
        { method: "PUT", path, body: scale(choose(IDENTITIES)) },
      ]),
  ];
};

const ownSubresources: Moves = ({ choose, kind, path, forms, whole, perhapsSlipped, patch }) => {
  if (kind === "Namespace")
    return [
      () => ({
        method: "PUT",
        path: `${path}/finalize`,
        edit: choose([{ spec: { finalizers: [] } }, perhapsSlipped(choose(forms))]),
      }),
    ];
  if (kind !== "Pod") return [];
  const post = (subresource, fields) => ({ method: "POST", path: `${path}/${subresource}`, body: whole(fields) });
  return [
    () => post("binding", { kind: "Binding", ...perhapsSlipped({ target: { kind: "Node", name: "n" } }) }),
    () => post("eviction", { apiVersion: "policy/v1", kind: "Eviction", deleteOptions: choose(DELETIONS) }),
    () =>
      patch(
        `${path}/ephemeralcontainers`,
        {
          spec: perhapsSlipped({
            ephemeralContainers: [{ name: "debug", image: "shell", targetContainerName: "app" }],
          }),
        },
        STRATEGIC,
      ),
  ];
};

export function sequence(specimen: Specimen, seed: number): Move[] {
  const subject = subjectOf(specimen, chooser(seed));
  const { choose, collection, path, forms, whole, apply } = subject;
  const moves = [creates, reads, changes, deletes, statusWrites, scalings, ownSubresources].flatMap((family) =>
    family(subject),
  );
  const first = whole(choose(forms), choose([USUAL, RARER, {}]));
  return [
    choose([
      { method: "POST", path: collection, body: first },
      { ...apply(path, first), path: `${path}?fieldManager=one` },
    ]),
    ...Array.from({ length: LENGTH }, () => choose(moves)()),
    { method: "POST", path: collection, body: whole(forms[0], { name: "$NS-last" }) },
    { path: `${collection}?watch=true&resourceVersion=$FIRST&timeoutSeconds=30`, until: "$NS-last" },
  ];
}
