import { createHash } from "node:crypto";
import type { Store } from "@orrery/store";

const CHUNK = 1 << 16;

/** Follows a store, and returns what gives the hash so far: of who changed what and why, in order. Times do not count. */
export function hashHistory(store: Store): () => string {
  const hash = createHash("sha256");
  let unhashed = "";
  store.changes.subscribe(({ cluster, writer, type, resource, key, reason }) => {
    unhashed += `${cluster} ${writer} ${type} ${resource} ${key} ${reason}\n`;
    if (unhashed.length < CHUNK) return;
    hash.update(unhashed);
    unhashed = "";
  });
  return () => hash.copy().update(unhashed).digest("hex").slice(0, 16);
}
