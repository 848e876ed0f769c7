import { type Key, keyOfObject, type KubeObject } from "@orrery/model";
import type { ClusterStore } from "@orrery/store";

/** The objects of a resource as they were at a version: the present ones, with every later change undone. */
export function rewound(
  present: KubeObject[],
  { shared, cluster }: ClusterStore,
  resource: string,
  version: number,
): KubeObject[] {
  if (version >= shared.version) return present;
  const before = new Map<Key, KubeObject | undefined>();
  for (const { key, old } of shared.log.read({ cluster, resource, after: version })) {
    if (!before.has(key)) before.set(key, old);
  }
  const untouched = present.filter((object) => !before.has(keyOfObject(object)));
  return untouched.concat([...before.values()].filter((object) => object !== undefined));
}
