import type { Catalog } from "@orrery/apiserver";
import { ApiError, goQuote, pathSegment, qualified } from "@orrery/model";
import type { World } from "@orrery/world";
import type { Call, Target } from "../exchange.ts";

export function splitUrl(url: string): { path: string; query: URLSearchParams } {
  const mark = url.indexOf("?");
  return { path: mark < 0 ? url : url.slice(0, mark), query: new URLSearchParams(mark < 0 ? "" : url.slice(mark)) };
}

const decoded = (text: string): string => (text.includes("%") ? decodeURIComponent(text) : text);

/** Finds the cluster that a path is for. Fastify has already refused a path that cannot be decoded. */
export function locate(world: World, path: string): Pick<Call, "api" | "prefix" | "segments"> {
  const named = /^\/clusters\/([^/]+)/.exec(path);
  const prefix = named?.[0] ?? "";
  const segments = decoded(path.slice(prefix.length)).split("/").filter(Boolean);
  try {
    return { api: world.cluster(named?.[1] && decoded(named[1])).api, prefix, segments };
  } catch (error) {
    throw new ApiError({ code: 404, reason: "NotFound", message: (error as Error).message });
  }
}

/** Reads what follows the version: `[namespaces/NAMESPACE/]PLURAL[/NAME[/SUBRESOURCE]]`. */
export function targetOf(
  catalog: Catalog,
  group: string | undefined,
  version: string | undefined,
  segments: readonly string[],
): Target | undefined {
  function within(namespace: string | undefined, start: number) {
    const plural = segments[start] ?? "";
    const name = segments[start + 1] ?? "";
    const subresource = segments[start + 2];
    const definition = catalog
      .versionsOf(qualified(plural, group ?? ""))
      .find((candidate) => candidate.group === group && candidate.version === version);
    if (!definition || (segments.length > start + 3 && subresource !== "proxy")) return undefined;
    const isInScope = namespace === undefined ? !(definition.namespaced && name) : definition.namespaced;
    return isInScope ? { definition, namespace, name, subresource } : undefined;
  }

  // `namespaces/a/status` is about the namespace, and `namespaces/a/pods` about what is in it.
  return (segments[0] === "namespaces" && within(segments[1], 2)) || within(undefined, 0);
}

export function checkName({ name }: Target): void {
  const faults = pathSegment(name);
  if (faults.length > 0) throw ApiError.badRequest(`Name parameter invalid: ${goQuote(name)}: ${faults.join(";")}`);
}
