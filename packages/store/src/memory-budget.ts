/** A usual change takes a kilobyte or two. */
const MOST_CHANGES = 300_000;

/** Changes are cheap to keep while they share their parts with objects that exist, and years of history are not. */
const mostChangesFor = (objects: number): number => Math.min(30_000 + 3 * objects, MOST_CHANGES);

/** Whether a log that has no database yet can go on without one. Only the heap can tell if its changes are very large. */
export function mayStayInMemory(changes: number, objects: number): boolean {
  // Not imported, because a short run never asks.
  const heap = process.getBuiltinModule("node:v8").getHeapStatistics();
  return changes < mostChangesFor(objects) && heap.used_heap_size < heap.heap_size_limit / 4;
}
