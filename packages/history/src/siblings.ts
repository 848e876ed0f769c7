import { controllerOf } from "@orrery/model";
import type { Change, ChangeLog } from "@orrery/store";

/** The versions between which an object had one owner. */
interface Span {
  readonly owner: string;
  readonly key: string;
  readonly from: number;
  to: number;
}

/** Which objects an owner had at any moment. */
export interface Siblings {
  readonly log: ChangeLog;
  /** The keys of the objects of this resource and owner just after the change, its own among them. */
  at(change: Change): string[];
}

/** Reads each resource once, when it is first asked for. */
export class SiblingsInLog implements Siblings {
  readonly #spans = new Map<string, Span[]>();

  constructor(readonly log: ChangeLog) {}

  at({ cluster, resource, object, version }: Change): string[] {
    const id = `${cluster} ${resource}`;
    const spans = this.#spans.get(id) ?? this.#read(cluster, resource);
    this.#spans.set(id, spans);
    const uid = controllerOf(object)?.uid;
    return spans
      .filter(({ owner, from, to }) => owner === uid && from <= version && version < to)
      .map(({ key }) => key);
  }

  #read(cluster: string, resource: string): Span[] {
    const spans: Span[] = [];
    const open = new Map<string, Span>();
    for (const { type, key, object, version } of this.log.read({ cluster, resource })) {
      const owner = type === "delete" ? undefined : controllerOf(object)?.uid;
      const last = open.get(key);
      if (last?.owner === owner) continue;
      if (last) last.to = version;
      open.delete(key);
      if (owner === undefined) continue;
      const span = { owner, key, from: version, to: Infinity };
      spans.push(span);
      open.set(key, span);
    }
    return spans;
  }
}
