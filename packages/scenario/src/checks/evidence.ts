import { Event } from "@orrery/builtins";
import { describeObject, keyOfObject, type KubeObject } from "@orrery/model";
import type { World } from "@orrery/world";
import { type Evidence, loggedChange } from "../result.ts";
import type { Miss } from "./object-check.ts";
import type { Selection } from "./selection.ts";
import { closestTo } from "./subset.ts";

const CHANGES_SHOWN = 5;
const WARNINGS_SHOWN = 3;

/** The latest warnings about the object, or if it has none, about anything: the cause often lies with its owner or its pods. */
function warningsNear(subject: KubeObject | undefined, selection: Selection, world: World): string[] {
  const all = world
    .cluster(selection.cluster.name)
    .api.list(Event, { namespace: selection.namespace })
    .filter(({ type }) => type === "Warning")
    .toSorted((a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion));
  const own = all.filter(({ involvedObject }) => involvedObject.uid === subject?.metadata.uid);
  return (own.length > 0 ? own : all)
    .slice(-WARNINGS_SHOWN)
    .map(({ involvedObject: about, reason, message }) => `${about.kind} ${about.name}: ${reason}: ${message}`);
}

/** What is known about a missed check at this moment. */
export function evidenceFor(miss: Miss, selection: Selection, world: World): Evidence {
  const { kind, cluster } = selection;
  const passedOver = miss.wantsMore
    ? world
        .cluster(cluster.name)
        .api.list(kind)
        .filter((object) => !selection.includes(object))
    : [];
  const nearMiss = closestTo(passedOver, (object) => selection.differences(object));
  // An object with other labels or another name is no near miss while there are some that are selected.
  const isTelling =
    nearMiss && (!miss.subject || nearMiss.differences.every(({ path }) => !path.startsWith("metadata.")));
  const { value: subject, differences } = isTelling ? nearMiss : { value: miss.subject, differences: miss.differences };

  const resource = (kind.storedAs?.kind ?? kind).resource;
  const key = subject && differences ? keyOfObject(subject) : undefined;
  return {
    closest: differences && subject && describeObject(subject),
    differences,
    lines: miss.lines,
    changes: [...world.store.log.read({ cluster: cluster.name, resource, key, last: CHANGES_SHOWN })].map(loggedChange),
    warnings: warningsNear(subject, selection, world),
  };
}
