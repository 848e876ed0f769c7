import { ApiError } from "@orrery/model";
import type { Change, ClusterStore } from "@orrery/store";
import type { ApiServer } from "./api-server.ts";

/** A controller inside the API server. It acts before the next request is taken, and cannot be switched off. */
export interface Follower {
  concerns(change: Change, api: ApiServer): boolean;
  follow(change: Change, api: ApiServer): void;
}

/** A follower that is refused, say by admission, tries again at the next change. The client's own write stands. */
function tell(follower: Follower, change: Change, api: ApiServer): void {
  try {
    follower.follow(change, api);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/** Returns the function that tells followers of the changes so far, those that they make meanwhile included. */
export function following(followers: readonly Follower[], store: ClusterStore, api: ApiServer): () => void {
  const pending: (readonly [Follower, Change])[] = [];
  let isTelling = false;
  for (const follower of followers) {
    store.changes.subscribe((change) => follower.concerns(change, api) && pending.push([follower, change]));
  }
  return () => {
    if (isTelling || pending.length === 0) return;
    isTelling = true;
    try {
      for (const [follower, change] of pending) tell(follower, change, api);
    } finally {
      pending.length = 0;
      isTelling = false;
    }
  };
}
