// Loads a new Database's first rows, with a Job that must run only once. The flaw: a create repeated after a lost answer.
import { ApiError, byController, Job } from "orrery";
import { childOf, ensure, watching } from "../children.ts";

const spec = { template: { spec: { restartPolicy: "Never", containers: [{ name: "seed", image: "seed:1" }] } } };

export const flawed = watching([Job], function* (database, context) {
  if (context.cache.lookup(Job, byController, database.metadata.uid).length > 0) return;
  try {
    yield* ensure(Job, { metadata: childOf(database, "seed"), spec }, context);
  } catch (error) {
    if (!ApiError.is(error, "Timeout")) throw error;
    // A timeout says that no answer came, not that nothing happened. The first Job may be running.
    yield* ensure(Job, { metadata: childOf(database, "seed-retry"), spec }, context);
  }
});

export const mended = watching([Job], function* (database, context) {
  // The work queue retries, and the name stays the same: if the first create was stored, the second is refused.
  yield* ensure(Job, { metadata: childOf(database, "seed"), spec }, context);
});
