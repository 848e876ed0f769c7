// Gives a Database a Disk, and takes it away at the end. The flaw: a finalizer removed too early.
import { type Context, hasFinalizer, isDeleting, keyOf, reconcile, type Reconcile, workQueue } from "orrery";
import { map } from "rxjs";
import { ensure } from "../children.ts";
import { Database, Disk } from "../kinds.ts";

const FINALIZER = "example.com/disk";

const diskOf = ({ metadata }: Database) => ({ name: `disk-${metadata.uid}` });

function* provide(database: Database, context: Context): Reconcile {
  // A stale cache may show a Database that is gone, and nobody would delete a Disk that was made for it.
  const live = yield* context.api.get(Database, database.metadata);
  if (!live || isDeleting(live)) return;
  if (!hasFinalizer(live, FINALIZER)) {
    yield* context.api.patchMetadata(Database, live, { finalizers: [FINALIZER] }, "it is about to get a Disk");
  }
  yield* ensure(Disk, { metadata: diskOf(live) }, context);
}

function* deleteDisk(database: Database, { api }: Context): Reconcile {
  const disk = yield* api.get(Disk, diskOf(database));
  if (disk) yield* api.delete(Disk, disk, "its Database is being deleted");
}

const endingWith = (end: (database: Database, context: Context) => Reconcile) => (context: Context) =>
  context.changes(Database).pipe(
    map(keyOf),
    workQueue(context),
    reconcile(context, Database, (database) => (isDeleting(database) ? end : provide)(database, context)),
  );

export const flawed = endingWith(function* (database, context) {
  yield* context.api.removeFinalizer(Database, database, FINALIZER, "it is being deleted");
  // The Database is gone by now. If this fails, nothing is left to say that there is work to do.
  yield* deleteDisk(database, context);
});

export const mended = endingWith(function* (database, context) {
  yield* deleteDisk(database, context);
  yield* context.api.removeFinalizer(Database, database, FINALIZER, "its Disk is gone");
});
