import { type Admission, ApiServer, Catalog } from "@orrery/apiserver";
import { builtinKinds } from "@orrery/builtins";
import { Chance } from "@orrery/kernel";
import { ApiError, Settings } from "@orrery/model";
import { ClusterStore, Store } from "@orrery/store";

const catalog = new Catalog(builtinKinds);

export const [Lease, Secret] = ["Lease", "Secret"].map((name) => catalog.named(name));

export const by = { writer: "test", reason: "the test says so" };
export const at = (name: string) => ({ namespace: "default", name });

/** An API server alone: no controllers, no objects, and only the admission that a test brings. */
export function startApi({ admission = [] as Admission[], seed = 1 } = {}) {
  const clock = { time: Date.UTC(2026, 0, 1), now: () => clock.time };
  const store = new ClusterStore(new Store(clock), "main");
  const api = new ApiServer({
    store,
    catalog,
    admission,
    settings: new Settings([]),
    chance: new Chance(seed),
    notSimulated() {},
  });
  return {
    api,
    clock,
    create: (kind, body, request = {}) => api.create(kind, "default", body, { ...by, ...request }),
    update: (kind, body, request = {}) => api.update(kind, at(body.metadata.name), body, { ...by, ...request }),
    merge: (kind, name, body, request = {}) =>
      api.patch(kind, at(name), { type: "merge", body }, { ...by, ...request }),
    remove: (kind, name, options = {}, request = {}) => api.delete(kind, at(name), options, { ...by, ...request }),
  };
}

/** The Status with which a request is refused. */
export function refusal(send: () => unknown) {
  try {
    send();
  } catch (error) {
    if (error instanceof ApiError) return error.status;
    throw error;
  }
  throw new Error("the request was accepted");
}

export const named = (name: string, metadata = {}) => ({ metadata: { name, ...metadata } });

export const template = {
  metadata: { labels: { app: "web" } },
  spec: { containers: [{ name: "web", image: "web:1" }] },
};

export const deployment = (name: string) => ({
  ...named(name),
  spec: { selector: { matchLabels: { app: "web" } }, template },
});
