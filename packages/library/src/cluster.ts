import { formatTime, type JsonRecord, type Kind, type KubeObject } from "@orrery/model";
import type { DirectSteps } from "@orrery/scenario";
import { onTheWire } from "./client-node.ts";
import type { Change } from "./context.ts";
import type { Fault } from "./world-options.ts";

/** A kind such as `Pod`, which types the result, or whatever kubectl takes: "Pod", "pods", "po". */
type AnyKind<T extends KubeObject = KubeObject> = Kind<T> | string;

/** An object, a file or a folder, or a list of these. */
type Manifests = object | string;

interface Query {
  readonly name?: string;
  /** "default" unless given. "*" means all. */
  readonly namespace?: string;
  /** A label selector, as for `kubectl -l`. */
  readonly selector?: string;
  /** Only the objects that contain this subset. */
  readonly where?: object;
}

/** A name, or a query. With `limit`, only the first so many by name. */
type Target = string | (Query & { readonly limit?: number });

type Patch = ({ readonly merge: object } | { readonly strategic: object } | { readonly json: readonly object[] }) & {
  readonly subresource?: string;
};

interface LoggedChange<T extends KubeObject> extends Omit<Change<T>, "old"> {
  /** Virtual time. */
  readonly time: string;
  /** A controller, or "scenario" for a call made here. */
  readonly writer: string;
  readonly reason: string;
}

/** After each write the world settles. One that is refused, or that selects nothing, throws an ApiError. */
export interface Cluster {
  /** As `kubectl apply` does. */
  apply(manifests: Manifests): void;
  create(manifests: Manifests): void;
  patch(kind: AnyKind, target: Target, patch: Patch): void;
  scale(kind: AnyKind, target: Target, replicas: number): void;
  delete(kind: AnyKind, target: Target, options?: { readonly cascade?: "background" | "foreground" | "orphan" }): void;
  /** Throws NotFound. */
  get<T extends KubeObject>(kind: AnyKind<T>, name: string, options?: { readonly namespace?: string }): T;
  /** By namespace, then by name. */
  list<T extends KubeObject>(kind: AnyKind<T>, query?: Query): T[];
  names(kind: AnyKind, query?: Query): string[];
  /** What the log has of such objects, oldest first. */
  changes<T extends KubeObject>(kind: AnyKind<T>, query?: Query): LoggedChange<T>[];
  fault(fault: Fault): void;
  /** Ends a fault, written as it was begun. */
  heal(fault: Fault | "all"): void;
}

const spelt = (kind: AnyKind): string =>
  typeof kind === "object" ? (kind.group ? `${kind.plural}.${kind.version}.${kind.group}` : kind.plural) : kind;

/** @internal Without a name it acts as a step without `cluster` does. `steps` throws once the world is closed. */
export function clusterOf(steps: () => DirectSteps, cluster?: string): Cluster {
  const take = (step: JsonRecord) => steps().take({ ...step, cluster });
  const sent = (manifests: Manifests) => [manifests].flat().map((manifest) => onTheWire(manifest));
  const aim = (kind: AnyKind, target: Target = {}, rest: object = {}) =>
    onTheWire({ ...(typeof target === "string" ? { name: target } : target), ...rest, kind: spelt(kind), cluster });
  const list = <T extends KubeObject>(kind: AnyKind<T>, query?: Query) => steps().objects(aim(kind, query)) as T[];
  function aimWrite(kind: AnyKind, target: Target, rest?: object) {
    // A name that is undefined by mistake must not mean every object.
    const isNameless = target === undefined || (typeof target === "object" && "name" in target && !target.name);
    return aim(kind, isNameless ? "" : target, rest);
  }

  return {
    apply: (manifests) => take({ apply: sent(manifests) }),
    create: (manifests) => take({ create: sent(manifests) }),
    patch: (kind, target, patch) => take({ patch: aimWrite(kind, target, patch) }),
    scale: (kind, target, replicas) => take({ scale: aimWrite(kind, target, { replicas }) }),
    delete: (kind, target, options) => take({ delete: aimWrite(kind, target, options) }),
    get: <T extends KubeObject>(kind: AnyKind<T>, name: string, options?: Query) =>
      steps().object({ ...aim(kind, options), name: name ?? "" }) as T,
    list,
    names: (kind, query) => list(kind, query).map(({ metadata }) => metadata.name),
    changes: <T extends KubeObject>(kind: AnyKind<T>, query?: Query) =>
      steps()
        .changes(aim(kind, query))
        .map(({ type, key, object, time, writer, reason }) => ({
          type,
          key,
          object: object as T,
          time: formatTime(time),
          writer,
          reason,
        })),
    fault: (fault) => take({ fault: onTheWire(fault) }),
    heal: (fault) => take({ heal: onTheWire(fault) }),
  };
}
