import type { ApiServer } from "@orrery/apiserver";
import type { Kernel } from "@orrery/kernel";
import { ApiError, defineKind, type KubeObject, MAX_SUBDOMAIN_LENGTH, MINUTE, timestamp } from "@orrery/model";
import type { Attribution } from "@orrery/store";

/** Something that a controller wants users to know about an object. */
export interface Report {
  readonly about: KubeObject;
  readonly type: "Normal" | "Warning";
  readonly reason: string;
  readonly message: string;
  /** Given by controllers that use the newer Events API, which neither merges nor drops. */
  readonly action?: string;
}

interface CountedEvent extends KubeObject {
  readonly count?: number;
}

const Event = defineKind<CountedEvent>({ group: "", version: "v1", kind: "Event", plural: "events", namespaced: true });

const BURST = 25;
const REFILL_TIME = 5 * MINUTE;
const SIMILAR_COUNT = 10;
const SIMILAR_TIME = 10 * MINUTE;
const SAYINGS_KEPT = 4096;
const COMBINED = "(combined from similar events): ";

/** What one component has said about one object. */
class History {
  readonly #messages = new Map<string, { readonly last: number; readonly distinct: Set<string> }>();
  readonly #fullAt = new Map<string, number>();
  /** The names of its Events, by what they say. */
  readonly events = new Map<string, string>();

  /** As client-go does, it remembers only so many, or an object that reports for years would fill the memory. */
  remember(saying: string, name: string): void {
    if (this.events.set(saying, name).size <= SAYINGS_KEPT) return;
    const [oldest = ""] = this.events.keys();
    this.events.delete(oldest);
  }

  /** Whether the object has had so many messages for this reason that they are now combined. */
  isOneOfMany({ type, reason, message }: Report, now: number): boolean {
    const recent = this.#messages.get(type + reason);
    const distinct = recent && now - recent.last <= SIMILAR_TIME ? recent.distinct : new Set<string>();
    this.#messages.set(type + reason, { last: now, distinct: distinct.add(message) });
    if (distinct.size < SIMILAR_COUNT) return false;
    const [oldest = ""] = distinct;
    return distinct.delete(oldest);
  }

  /** A token bucket, kept as the time at which it will be full again. */
  takeToken({ type }: Report, now: number): boolean {
    const fullAt = Math.max(this.#fullAt.get(type) ?? now, now) + REFILL_TIME;
    if (fullAt > now + BURST * REFILL_TIME) return false;
    this.#fullAt.set(type, fullAt);
    return true;
  }
}

/** Turns reports into Events as client-go does: repeats raise a count, look-alikes merge, and floods are dropped. */
export class EventRecorder {
  /** By the uid of the object, then by component. */
  readonly #histories = new Map<string, Map<string, History>>();
  /** How many Event names each object's name has led to in the latest instant. */
  #instant = { time: NaN, used: new Map<string, number>() };

  constructor(
    readonly api: ApiServer,
    readonly kernel: Kernel,
  ) {
    api.store.changes.subscribe(({ type, object }) => type === "delete" && this.#histories.delete(object.metadata.uid));
  }

  record(report: Report, component: string, by: Omit<Attribution, "reason">): void {
    try {
      const request = { ...by, reason: `reports ${report.reason}` };
      if (report.action) this.#create(report, this.#modernFields(report, component), request);
      else this.#correlate(report, component, request);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  #correlate(report: Report, component: string, request: Attribution): void {
    const now = this.kernel.now();
    const history = this.#history(report.about, component);
    const isCombined = history.isOneOfMany(report, now);
    if (!history.takeToken(report, now)) return;

    const message = isCombined ? COMBINED + report.message : report.message;
    const saying = `${report.type} ${report.reason} ${isCombined ? COMBINED : message}`;
    const name = history.events.get(saying);
    const address = { namespace: report.about.metadata.namespace ?? "default", name: name ?? "" };
    const earlier = name === undefined ? undefined : this.api.find(Event, address);
    const latest = { message, lastTimestamp: timestamp(now), count: (earlier?.count ?? 0) + 1 };
    if (earlier) return void this.api.update(Event, address, { ...earlier, ...latest }, request);
    const fields = { ...latest, firstTimestamp: timestamp(now), source: { component }, reportingComponent: component };
    history.remember(saying, this.#create(report, fields, request));
  }

  #modernFields({ action, message }: Report, component: string): object {
    const now = this.kernel.now();
    const eventTime = timestamp(now).replace("Z", `.${String(now % 1000).padStart(3, "0")}000Z`);
    return { message, action, eventTime, reportingComponent: component, reportingInstance: component };
  }

  #create({ about, type, reason }: Report, fields: object, request: Attribution): string {
    const { name, namespace, uid, resourceVersion } = about.metadata;
    const involvedObject = { kind: about.kind, namespace, name, uid, apiVersion: about.apiVersion, resourceVersion };
    const metadata = { name: this.#freeName(name, namespace ?? "default"), namespace: namespace ?? "default" };
    const event = { apiVersion: Event.apiVersion, kind: Event.kind, metadata, involvedObject, type, reason, ...fields };
    this.api.create(Event, metadata.namespace, event, request);
    return metadata.name;
  }

  /** The object's name and the time in nanoseconds. Virtual time stands still, so later Events count on from it. */
  #freeName(about: string, namespace: string): string {
    const now = this.kernel.now();
    if (this.#instant.time !== now) this.#instant = { time: now, used: new Map() };
    const { used } = this.#instant;
    const key = `${namespace}/${about}`;
    for (;;) {
      const count = used.get(key) ?? 0;
      used.set(key, count + 1);
      const suffix = `.${(BigInt(now) * 1_000_000n + BigInt(count)).toString(16)}`;
      const name = about.slice(0, MAX_SUBDOMAIN_LENGTH - suffix.length).replace(/[-.]+$/, "") + suffix;
      if (!this.api.find(Event, { namespace, name })) return name;
    }
  }

  #history({ metadata: { uid } }: KubeObject, component: string): History {
    const ofObject = this.#histories.get(uid) ?? new Map<string, History>();
    const history = ofObject.get(component) ?? new History();
    this.#histories.set(uid, ofObject.set(component, history));
    return history;
  }
}
