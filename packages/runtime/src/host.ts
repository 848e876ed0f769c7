import type { ApiServer } from "@orrery/apiserver";
import type { Chance, Kernel } from "@orrery/kernel";
import type { KubeObject, Settings } from "@orrery/model";
import type { NameRegistry } from "@orrery/naming";
import type { Attribution } from "@orrery/store";
import { finalize, type Observable } from "rxjs";
import type { Arrivals, Cache } from "./cache.ts";
import type { ClusterView, Context } from "./context.ts";
import { Api, isRead, type Request } from "./effects.ts";
import type { ClusterSpec, Controller } from "./extension.ts";
import type { Lags } from "./faults/lags.ts";
import type { Refusals } from "./faults/refusals.ts";
import { type Links, unreachable } from "./links.ts";
import type { Outcome } from "./reconcile.ts";
import type { EventRecorder } from "./recorder.ts";
import { Sight } from "./sight.ts";

/** The parts of one cluster that controllers run against. */
export interface ClusterRuntime {
  readonly name: string;
  readonly spec: ClusterSpec;
  readonly api: ApiServer;
  readonly cache: Cache;
  readonly recorder: EventRecorder;
}

/** The parts of the world that controllers run against. */
interface Surroundings {
  readonly kernel: Kernel;
  readonly settings: Settings;
  readonly registry: NameRegistry;
  readonly chance: Chance;
  readonly fleet: {
    readonly links: Links;
    readonly arrivals: Arrivals;
    readonly lags: Lags;
    readonly refusals: Refusals;
    find(name: string): ClusterRuntime | undefined;
  };
  readonly supervisor: { countWrite(controller: Controller, cluster: string): void };
  startCluster(spec: ClusterSpec, cause: Attribution["cause"]): void;
  stopCluster(name: string, by: Attribution): void;
  runsAway(depth: number, controller: string, key: string): boolean;
  notSimulated(object: KubeObject, message: string): void;
  warn(object: KubeObject, message: string): void;
}

/** What a write came of. */
type Origin = Pick<Attribution, "cause" | "stale">;

function send(
  request: Extract<Request, { cluster: string }>,
  cluster: ClusterRuntime,
  controller: Controller,
  { cause, stale }: Origin,
): unknown {
  const { api, recorder } = cluster;
  const writer = controller.name;
  if (request.verb === "record")
    return recorder.record(request.report, controller.component ?? writer, { writer, cause, stale });
  if (request.verb === "get") return api.find(request.kind, request.address);
  if (request.verb === "list") return api.list(request.kind, { namespace: request.namespace });

  const { kind, because: reason, subresource } = request;
  // A create that names no manager is not tracked, which keeps the objects that controllers make cheap.
  const fieldManager = request.verb === "create" ? undefined : (controller.fieldManager ?? "kube-controller-manager");
  const naming = request.verb === "create" ? request.naming : undefined;
  const by = { writer, reason, cause, stale, subresource, fieldManager, naming: naming?.origin, isInternal: true };
  switch (request.verb) {
    case "create": {
      const { body } = request;
      const metadata = naming ? { ...naming.metadata, ...body.metadata } : body.metadata;
      // As a typed client does, it fills in the type, which a custom kind demands.
      const named = { apiVersion: kind.apiVersion, kind: kind.kind, ...body, metadata };
      return api.create(kind, body.metadata?.namespace, named, by);
    }
    case "update":
      return api.update(kind, request.address, request.body, by);
    case "patch":
      return api.patch(kind, request.address, request.patch, by);
    case "delete":
      return void api.delete(kind, request.address, request.options, by);
    case "post":
      return api.act(kind, request.address, request.body, { ...by, subresource: request.subresource });
  }
}

/** The controller's pipeline for one cluster. It runs for as long as it is subscribed to. */
export function startController(
  controller: Controller,
  cluster: ClusterRuntime,
  world: Surroundings,
): Observable<Outcome> {
  const { kernel, registry, fleet } = world;
  const home = cluster.name;

  const sight = new Sight(controller.name, home, kernel, fleet.arrivals, fleet.lags);
  const canReach = (name: string) => fleet.find(name) !== undefined && fleet.links.isOpen(home, name);

  function carryOut(request: Request, origin: Origin): unknown {
    if (request.verb === "start") return world.startCluster(request.spec, origin.cause);
    if (request.verb === "stop") {
      return world.stopCluster(request.name, { writer: controller.name, reason: request.because, ...origin });
    }
    const target = fleet.find(request.cluster);
    if (!target || !fleet.links.isOpen(home, target.name)) throw unreachable(request.cluster);
    return send(request, target, controller, origin);
  }

  function carryOutAndCount(request: Request, origin: Origin): unknown {
    const answer = carryOut(request, origin);
    if (!isRead(request) && request.verb !== "record") world.supervisor.countWrite(controller, home);
    return answer;
  }

  function perform(request: Request, cause: Origin["cause"], stale?: Origin["stale"]): unknown {
    const origin = { cause, stale };
    if (fleet.refusals.inForce.size === 0 || !("cluster" in request) || !canReach(request.cluster)) {
      return carryOutAndCount(request, origin);
    }
    const connection = { controller: controller.name, home, cluster: request.cluster };
    return fleet.refusals.intercept(connection, request, () => carryOutAndCount(request, origin));
  }

  function viewOf({ name, cache, api }: ClusterRuntime): ClusterView {
    const view = sight.of(cache);
    return {
      cache: view,
      changes: (kind) => (name === home ? view.changes(kind) : fleet.links.carry(home, name, view.changes(kind))),
      api: new Api(name),
      catalog: api.catalog,
    };
  }

  const context: Context = {
    ...viewOf(cluster),
    fleet: {
      cluster(name) {
        const found = fleet.find(name);
        return found && viewOf(found);
      },
      canReach,
      changes: fleet.links.changes,
    },
    settings: world.settings,
    now: () => kernel.now(),
    random: (key) => world.chance.stream(`${home} ${key}`),
    name: (site, source, inputs, collisionCount) =>
      registry.name(site, { cluster: home, source, inputs, collisionCount }),
    candidates: (site, source, inputs) => registry.candidates(site, { cluster: home, source, inputs }),
    formerNames: (site, source, inputs) => registry.formerNames(site, { cluster: home, source, inputs }),
    notSimulated: (object, message) => world.notSimulated(object, message),
    warn: (object, message) => world.warn(object, message),
    host: {
      kernel,
      actor: { cluster: home, controller: controller.name },
      perform,
      stale: () => sight.stale(),
      catchingUp: () => sight.catchingUp(),
      runsAway: (depth, key) => world.runsAway(depth, controller.name, key),
    },
  };
  sight.open();
  return controller.run(context).pipe(finalize(() => sight.close()));
}
