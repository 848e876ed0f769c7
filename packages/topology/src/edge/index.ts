import { isRecord, type Kind, type KubeObject } from "@orrery/model";
import type { Context, Request } from "@orrery/runtime";
import { map } from "rxjs";
import { GROUP } from "../api/common.ts";
import { rulesSetting, SERVED } from "../api/settings.ts";
import { V1BETA2 } from "./convert.ts";
import { Edge } from "./edge.ts";

type OnCluster = Extract<Request, { cluster: string }>;

function asStored(request: OnCluster, edge: Edge, { host }: Context): Request {
  if (request.verb === "record") {
    const { about } = request.report;
    const apiVersion = about.apiVersion === V1BETA2 ? `${GROUP}/${SERVED[edge.rules]}` : about.apiVersion;
    return { ...request, report: { ...request.report, about: { ...about, apiVersion } } };
  }
  const kind = edge.storedKind(request.kind);
  switch (request.verb) {
    case "create":
      return { ...request, kind, body: edge.store(kind, { metadata: {}, ...request.body } as KubeObject) };
    case "update": {
      const { cluster, address, body } = request;
      const old = () => host.perform({ verb: "get", cluster, kind, address }, undefined) as KubeObject | undefined;
      return { ...request, kind, body: edge.store(kind, body, old) };
    }
    case "patch": {
      // Controllers patch only metadata, which is the same in both versions but for its owners.
      const { body } = request.patch;
      if (!isRecord(body) || !body.metadata) return { ...request, kind };
      const stored = edge.withStoredOwners(body as Pick<KubeObject, "metadata">);
      return { ...request, kind, patch: { ...request.patch, body: stored } };
    }
    default:
      return { ...request, kind };
  }
}

/** The controllers of a cluster share their views and indexes, as they share its cache. */
const edges = new WeakMap<Context["catalog"], Edge>();

function edgeOf({ catalog, settings }: Context): Edge {
  const edge = edges.get(catalog) ?? new Edge(catalog, settings.get(rulesSetting));
  edges.set(catalog, edge);
  return edge;
}

/** Shows a controller v1beta2, and takes it back, whatever its own cluster stores. */
export function atEdge(context: Context): Context {
  const { cache, host, api } = context;
  const edge = edgeOf(context);
  return {
    ...context,
    cache: edge.reader(cache),
    changes: <T extends KubeObject>(kind?: Kind<T>) =>
      context.changes(kind).pipe(
        map((change) => ({
          ...change,
          object: edge.show<T>(change.object),
          old: change.old && edge.show<T>(change.old),
        })),
      ),
    host: {
      ...host,
      perform(request, cause, stale) {
        if (!("cluster" in request) || request.cluster !== api.cluster) return host.perform(request, cause, stale);
        const answer = host.perform(asStored(request, edge, context), cause, stale);
        return isRecord(answer) && answer.metadata ? edge.show(answer as unknown as KubeObject) : answer;
      },
    },
  };
}

/** How a controller would see an object that is spelled as it is stored. */
export const asShown = (context: Context, stored: KubeObject): KubeObject => edgeOf(context).show(stored);
