import { ClusterStore, STALE_LIMIT, Store } from "@orrery/store";
import { expect, test } from "vitest";
import { History } from "./index.ts";

const by = { writer: "test", reason: "a test" };

function log() {
  const store = new Store({ now: () => 0 });
  const cluster = new ClusterStore(store, "main");
  const write = (type, resource, object, stale?) =>
    Number(cluster.write(type, resource, object, { ...by, stale }).metadata.resourceVersion);
  const pod = (type, name, owner = "web") => {
    const ownerReferences = owner ? [{ kind: "ReplicaSet", name: owner, uid: owner, controller: true }] : [];
    return write(type, "pods", { kind: "Pod", metadata: { name, uid: name, ownerReferences } });
  };
  const set = (type, replicas, uid = "web") =>
    write(type, "replicasets.apps", {
      kind: "ReplicaSet",
      metadata: { name: "web", uid, generation: replicas },
      spec: { replicas },
    });
  /** What is said of a write that was made on such a cache. */
  const told = (resource, ...stale) => {
    const version = write(
      "create",
      "others",
      { kind: "Other", metadata: { name: "x" } },
      stale.map((each) => ({ cluster: "main", resource, ...each })),
    );
    return new History(store.log).tell(store.log.at(version));
  };
  const words = (resource, ...stale) => told(resource, ...stale).stale?.map(({ text }) => text);
  return { store, pod, set, told, words };
}

test("missing objects are counted among those that their owner had", () => {
  const { pod, words } = log();
  for (const name of ["long-gone", "known", "just-gone"]) pod("create", name);
  pod("create", "another's", "db");
  pod("delete", "long-gone");
  const missed = ["a", "b"].map((key) => ({ key, actual: pod("create", key) }));
  pod("delete", "just-gone");
  pod("create", "made-by-the-same-reconcile");

  expect(words("pods", ...missed, { key: "just-gone", held: 3 })).toEqual([
    "its cache had 1 of the 3 Pods that existed under ReplicaSet web",
    "its cache still had Pod just-gone, which had been deleted",
  ]);
});

test("what has no owner is named, and a list that may have been cut gives no total", () => {
  const { pod, words } = log();
  const many = Array.from({ length: 50 }, (_, index) => ({ key: `p${index}`, actual: pod("create", `p${index}`) }));

  expect(words("pods", { key: "a", actual: pod("create", "a", "") })).toEqual(["its cache did not have Pod a yet"]);
  expect(words("pods", ...many)).toEqual([`its cache lacked at least ${STALE_LIMIT} of the Pods under ReplicaSet web`]);
});

test("an outdated object is shown by the fields that differ", () => {
  const { set, told, words } = log();
  const [held, actual] = [set("create", 2), set("update", 3)];

  expect(told("replicasets.apps", { key: "web", held, actual }).stale).toEqual([
    {
      type: "outdated",
      text: "its cache held version 1 of ReplicaSet web, with spec.replicas: 2; the truth was version 2, with spec.replicas: 3",
      objects: [{ cluster: "main", resource: "replicasets.apps", key: "web", held, actual }],
      differences: [{ path: "spec.replicas", held: 2, actual: 3 }],
    },
  ]);
  set("delete", 3);
  expect(words("replicasets.apps", { key: "web", held, actual: set("create", 2, "new") })).toEqual([
    "its cache held a ReplicaSet web that had been deleted and made anew",
  ]);
});

test("versions that the log no longer has are told without their fields, and a fresh cache is not told at all", () => {
  const { words } = log();

  expect(words("pods", { cluster: "eu", key: "a", held: 70, actual: 80 })).toEqual([
    "its cache of eu held version 70 of pods a; the truth was version 80",
  ]);
  expect(words("pods")).toBeUndefined();
});

test("a fault is in force from its mark to the heal with its text and cluster", () => {
  const { store, told } = log();
  const faultsAfter = (type, cluster) => {
    store.mark({ type, text: "lag", cluster });
    return told("pods").faults;
  };

  expect([faultsAfter("fault", "eu"), faultsAfter("heal", "us"), faultsAfter("heal", "eu")]).toEqual([
    ["lag"],
    ["lag"],
    undefined,
  ]);
  expect(new History(store.log).faultsAt(1)).toHaveLength(1);
});
