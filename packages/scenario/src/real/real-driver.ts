import { formatDuration, InputError, isDeleting, SECOND, unknownName, valueAt } from "@orrery/model";
import type { Driver } from "../drivers/driver.ts";
import { isNamespace, type Owned } from "./belongings.ts";
import { poll } from "./poll.ts";
import type { Sandbox } from "./sandbox.ts";

/** Longer than the second for which the Job controller gathers its work. */
export const QUIET_TIME = 1.5 * SECOND;
const PATIENCE = 30 * SECOND;

/** The controllers of these kinds say in the status which spec they have seen. */
const OBSERVED = [
  "deployments.apps",
  "replicasets.apps",
  "statefulsets.apps",
  "daemonsets.apps",
  "replicationcontrollers",
];

/** Whether a controller has yet to take up an object, however quiet it is. */
function awaitsController({ kind, object }: Owned): boolean {
  // The namespace controller starts five seconds late, and then reports in conditions.
  if (isNamespace(kind)) return isDeleting(object) && !valueAt(object, ["status", "conditions"]);
  if (!OBSERVED.includes(kind.resource) || isDeleting(object)) return false;
  return valueAt(object, ["status", "observedGeneration"]) !== object.metadata.generation;
}

/** A real cluster never says that it has settled. It is taken to have when the scenario's objects have stopped changing. */
export class RealDriver implements Driver {
  readonly patience = PATIENCE;

  constructor(
    readonly sandboxes: readonly Sandbox[],
    readonly signal: AbortSignal,
    readonly warn: (message: string) => void,
  ) {}

  cluster(name: string | undefined): Sandbox {
    const names = this.sandboxes.map((sandbox) => sandbox.name);
    const found = this.sandboxes[name === undefined ? 0 : names.indexOf(name)];
    if (!found) throw new InputError(unknownName("cluster", name ?? "", names));
    return found;
  }

  now(): number {
    return Date.now();
  }

  async settle(): Promise<void> {
    if (!this.sandboxes.some(({ isStirred }) => isStirred)) return;
    for (const sandbox of this.sandboxes) sandbox.isStirred = false;
    await this.#awaitQuiet();
  }

  async waitUntil(deadline: number, holds: () => Promise<boolean>): Promise<void> {
    if (await holds()) return;
    // A count that is passed on the way to another must not do, so what comes true must still be so in the quiet after.
    const staysTrue = async () => (await holds()) && (await this.#awaitQuiet().then(holds));
    await poll(deadline - this.now(), staysTrue, this.signal);
  }

  async #awaitQuiet(): Promise<void> {
    let last = { versions: "", since: performance.now() };
    const isQuiet = async () => {
      const asked = performance.now();
      const { versions, isAwaited } = await this.#look();
      if (isAwaited || versions !== last.versions) last = { versions, since: performance.now() };
      return asked - last.since >= QUIET_TIME;
    };
    if (!(await poll(PATIENCE, isQuiet, this.signal)))
      this.warn(`it had not settled after ${formatDuration(PATIENCE)}, and the scenario went on`);
  }

  async #look(): Promise<{ versions: string; isAwaited: boolean }> {
    const seen = await Promise.all(
      this.sandboxes.map(async (sandbox) => ({ sandbox, owned: await sandbox.activity() })),
    );
    return {
      versions: seen.flatMap(({ owned }) => owned.map(({ object }) => object.metadata.resourceVersion)).join(),
      isAwaited: seen.some(({ sandbox, owned }) => sandbox.hasControllers && owned.some(awaitsController)),
    };
  }
}
