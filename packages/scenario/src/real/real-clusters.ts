import { Node } from "@orrery/builtins";
import { InputError } from "@orrery/model";
import { Warnings } from "@orrery/world";
import { Skip } from "../errors.ts";
import type { Entry } from "../files/discover.ts";
import type { Scenario } from "../format/scenario.ts";
import { resultOf } from "../outcome.ts";
import type { ScenarioResult } from "../result.ts";
import { Session } from "../session.ts";
import { someOf } from "../some-of.ts";
import type { Connection } from "./connection.ts";
import { Kubeconfig } from "./kubeconfig.ts";
import { RealDriver } from "./real-driver.ts";
import { RemoteApi } from "./remote-api.ts";
import { Sandbox } from "./sandbox.ts";
import { statedNeed, tacitNeed } from "./simulator-needs.ts";
import { firstTrespass } from "./trespass.ts";

const clustersOf = ({ world }: Scenario) => world.clusters ?? { main: {} };

function skipIf(reason: string | undefined): void {
  if (reason !== undefined) throw new Skip(reason);
}

async function unmetNeed(scenario: Scenario, sandboxes: readonly Sandbox[]): Promise<string | undefined> {
  const withoutNodes = [];
  for (const { name, api } of sandboxes) {
    const { length } = await api.list(Node);
    const { nodes = length } = clustersOf(scenario)[name] ?? {};
    if (nodes !== length) return `it asks for \`nodes: ${nodes}\`, and the cluster has ${length}`;
    if (length === 0) withoutNodes.push(name);
  }
  return tacitNeed(scenario, withoutNodes);
}

async function leftBy(sandbox: Sandbox): Promise<string | undefined> {
  try {
    const left = await sandbox.close();
    return left.length > 0 ? someOf(left) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `perhaps Namespace ${sandbox.namespace} and the rest of what it made, because ${error.message}`;
  }
}

/** Runs scenarios on the clusters of a kubeconfig, one at a time. */
export class RealClusters {
  readonly #kubeconfig: Kubeconfig;
  /** By context. Undefined is the current one. */
  readonly #connections = new Map<string | undefined, Connection>();

  constructor(file: string) {
    this.#kubeconfig = new Kubeconfig(file);
  }

  /**
   * Throws only if a cluster has never answered, which no other scenario would get past either. After the signal, the
   * result comes as soon as the scenario's objects are removed.
   */
  async run(entry: Entry, signal: AbortSignal): Promise<ScenarioResult> {
    const warnings = new Warnings();
    let unusable: unknown;
    const result = await resultOf(entry, async (scenario, begin) => {
      skipIf(statedNeed(scenario) ?? this.#missingContext(scenario));
      const sandboxes = await this.#sandboxesFor(scenario, signal, (error) => (unusable = error));
      const driver = new RealDriver(sandboxes, signal, (message) => warnings.add("the cluster", message));
      skipIf((await firstTrespass(scenario, driver)) ?? (await unmetNeed(scenario, sandboxes)));
      try {
        for (const sandbox of sandboxes) await sandbox.open();
        if (!sandboxes.every(({ hasControllers }) => hasControllers))
          driver.warn("no controller seems to run there: a new namespace got no ServiceAccount");
        await begin(new Session(scenario, {}, driver, warnings)).run();
      } finally {
        for (const left of await Promise.all(sandboxes.map(leftBy))) if (left) driver.warn(`left behind: ${left}`);
      }
    });
    if (unusable) throw unusable;
    return { ...result, warnings: warnings.list() };
  }

  #missingContext(scenario: Scenario): string | undefined {
    const names = Object.keys(clustersOf(scenario));
    const missing = names.length > 1 ? names.filter((name) => !this.#kubeconfig.has(name)) : [];
    return missing.length > 0
      ? `it has several clusters, and the kubeconfig has no context ${someOf(missing)}`
      : undefined;
  }

  /** A lone cluster is the current context whatever its name, so that calling it `prod` does not send it there. */
  async #sandboxesFor(scenario: Scenario, signal: AbortSignal, giveUp: (error: unknown) => void): Promise<Sandbox[]> {
    const names = Object.keys(clustersOf(scenario));
    const sandboxes = [];
    for (const name of names) {
      const context = names.length > 1 ? name : undefined;
      try {
        const connection = this.#connections.get(context) ?? this.#kubeconfig.connect(context);
        sandboxes.push(new Sandbox(name, await RemoteApi.discover(connection), signal));
        this.#connections.set(context, connection);
      } catch (error) {
        if (!this.#connections.has(context)) giveUp(error);
        throw error;
      }
    }
    return sandboxes;
  }
}
