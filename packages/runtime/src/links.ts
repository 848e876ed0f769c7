import { ApiError } from "@orrery/model";
import type { Change } from "@orrery/store";
import { Observable, Subject } from "rxjs";

/** A hub that cannot reach a member. */
export interface Partition {
  readonly hub: string;
  /** Whether any controller has run into it. */
  isNoticed: boolean;
}

/** The network between the clusters of a world. */
export class Links {
  /** By the name of the member. */
  readonly partitions = new Map<string, Partition>();
  /** Emits the name of a cluster that has come, gone, been cut off or been healed. */
  readonly changes = new Subject<string>();

  cut(hub: string, member: string): Partition {
    const partition = { hub, isNoticed: false };
    this.partitions.set(member, partition);
    this.changes.next(member);
    return partition;
  }

  heal(member: string): void {
    if (this.partitions.delete(member)) this.changes.next(member);
  }

  isOpen(from: string, to: string): boolean {
    const partition = this.partitions.get(to);
    if (partition?.hub !== from) return true;
    partition.isNoticed = true;
    return false;
  }

  /** A watch across a link. What happens during a partition arrives, in order, when it is healed. */
  carry<T extends Change>(from: string, to: string, changes: Observable<T>): Observable<T> {
    return new Observable((subscriber) => {
      const held: T[] = [];
      const release = () => {
        if (held.length > 0 && this.isOpen(from, to)) for (const change of held.splice(0)) subscriber.next(change);
      };
      subscriber.add(this.changes.subscribe((name) => name === to && release()));
      return changes.subscribe({
        next: (change) => (this.isOpen(from, to) ? subscriber.next(change) : held.push(change)),
        complete: () => subscriber.complete(),
      });
    });
  }
}

export const unreachable = (cluster: string): ApiError =>
  new ApiError({ code: 503, reason: "ServiceUnavailable", message: `the cluster ${cluster} cannot be reached` });
