import { InputError } from "@orrery/model";
import { type BadInput, describeBadInput } from "@orrery/scenario";
import type { WorldOptions } from "@orrery/world";
import { namesAsked } from "../audit/audit.ts";
import type { Subject } from "./population.ts";

/** What a site is asked to name when manifests run. Each counts once, though a controller asks at every reconcile. */
export function subjectsIn(
  paths: readonly string[],
  site: string,
  plugins?: WorldOptions["plugins"],
): { subjects: Subject[]; errors: BadInput[] } {
  const { asked, errors } = namesAsked(paths, site, plugins);
  if (asked.length === 0) {
    const causes = errors.map((error) => `\n${describeBadInput(error)}`);
    throw new InputError(`the manifests lead to no name at ${site}; without paths, a corpus is used${causes.join("")}`);
  }
  const distinct = new Map(asked.map((request) => [JSON.stringify(request), request]));
  const subjects = [...distinct.values()].map(({ inputs, cluster, namespace = "" }) => ({
    inputs,
    cluster,
    namespace,
  }));
  return { subjects, errors };
}
