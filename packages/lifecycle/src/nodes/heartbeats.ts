import { filter, map, type Observable, Subject } from "rxjs";

export interface Silence {
  readonly cluster: string;
  readonly node: string;
  /** When the kubelet was last heard. Undefined once it is back. */
  readonly since?: number;
}

/** The heartbeats of one cluster's kubelets, by the name of the node. */
export interface Pulse {
  silentSince(node: string): number | undefined;
  /** Whether it has ever stopped, be it back or not. */
  hasStopped(node: string): boolean;
  /** Emits the name of a node whose kubelet has stopped or come back. */
  readonly changes: Observable<string>;
}

/** A real kubelet renews a Lease every ten seconds. To keep idle time free, this notes only when that stops and resumes. */
export class Heartbeats {
  readonly changes = new Subject<Silence>();
  readonly #byCluster = new Map<string, Map<string, Silence>>();

  get silences(): Silence[] {
    return [...this.#byCluster.values()].flatMap((ofCluster) => [...ofCluster.values()]);
  }

  note(silence: Silence): void {
    const ofCluster = this.#byCluster.get(silence.cluster) ?? new Map<string, Silence>();
    this.#byCluster.set(silence.cluster, ofCluster.set(silence.node, silence));
    this.changes.next(silence);
  }

  of(cluster: string): Pulse {
    const silenceOf = (node: string) => this.#byCluster.get(cluster)?.get(node);
    return {
      silentSince: (node) => silenceOf(node)?.since,
      hasStopped: (node) => silenceOf(node) !== undefined,
      changes: this.changes.pipe(
        filter((silence) => silence.cluster === cluster),
        map(({ node }) => node),
      ),
    };
  }
}
