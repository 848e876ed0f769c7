// Gives a Database a Secret and a Service. The flaw: a crash between two writes.
import { keyAt, Secret, Service } from "orrery";
import { childOf, ensure, watching } from "../children.ts";
import type { Database } from "../kinds.ts";

const secretOf = (database: Database) => ({ metadata: childOf(database, "login"), stringData: { user: "app" } });
const serviceOf = (database: Database) => ({ metadata: childOf(database, "sql"), spec: { ports: [{ port: 5432 }] } });

export const flawed = watching([Secret, Service], function* (database, context) {
  // It takes the first write for proof of the second. If it dies between them, there is never a Service.
  if (context.cache.get(Secret, keyAt(secretOf(database).metadata))) return;
  yield* ensure(Secret, secretOf(database), context);
  yield* ensure(Service, serviceOf(database), context);
});

export const mended = watching([Secret, Service], function* (database, context) {
  // Each write is decided by itself, so the next reconcile goes on wherever this one stops.
  yield* ensure(Secret, secretOf(database), context);
  yield* ensure(Service, serviceOf(database), context);
});
