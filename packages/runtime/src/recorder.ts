import type { ApiServer } from "@orrery/apiserver";
import type { Kernel } from "@orrery/kernel";
import { ApiError, defineKind, type KubeObject, MAX_SUBDOMAIN_LENGTH, timestamp } from "@orrery/model";
import type { Attribution } from "@orrery/store";
import { type Report, ReportHistory } from "./report-history.ts";

interface CountedEvent extends KubeObject {
  readonly count?: number;
}

const Event = defineKind<CountedEvent>({ group: "", version: "v1", kind: "Event", plural: "events", namespaced: true });

const COMBINED = "(combined from similar events): ";

/** What the Events of one instant have in common. */
class Instant {
  /** How many names each object's name has led to. */
  readonly #used = new Map<string, number>();
  readonly #suffixes: string[] = [];
  #microTime: string | undefined;

  constructor(readonly time: number) {}

  get microTime(): string {
    return (this.#microTime ??= timestamp(this.time).replace("Z", `.${String(this.time % 1000).padStart(3, "0")}000Z`));
  }

  /** The object's name and the time in nanoseconds. Virtual time stands still, so later Events count on from it. */
  nextName(about: string, namespace: string): string {
    const key = `${namespace}/${about}`;
    const count = this.#used.get(key) ?? 0;
    this.#used.set(key, count + 1);
    const suffix = (this.#suffixes[count] ??= `.${(BigInt(this.time) * 1_000_000n + BigInt(count)).toString(16)}`);
    return about.slice(0, MAX_SUBDOMAIN_LENGTH - suffix.length).replace(/[-.]+$/, "") + suffix;
  }
}

/** Turns reports into Events as client-go does: repeats raise a count, look-alikes merge, and floods are dropped. */
export class EventRecorder {
  /** By the uid of the object. */
  readonly #histories = new Map<string, readonly ReportHistory[]>();
  #instant: Instant | undefined;

  constructor(
    readonly api: ApiServer,
    readonly kernel: Kernel,
  ) {
    api.store.changes.subscribe(({ type, object }) => type === "delete" && this.#histories.delete(object.metadata.uid));
  }

  record(report: Report, component: string, { writer, cause, stale }: Omit<Attribution, "reason">): void {
    try {
      const request = { writer, cause, stale, reason: `reports ${report.reason}` };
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
    const [time, count] = [timestamp(now), (earlier?.count ?? 0) + 1];
    if (earlier)
      return void this.api.update(Event, address, { ...earlier, message, lastTimestamp: time, count }, request);
    const fields = {
      message,
      count,
      firstTimestamp: time,
      lastTimestamp: time,
      source: { component },
      reportingComponent: component,
    };
    history.remember(saying, this.#create(report, fields, request));
  }

  #modernFields({ action, message }: Report, component: string): object {
    return {
      message,
      action,
      eventTime: this.#present().microTime,
      reportingComponent: component,
      reportingInstance: component,
    };
  }

  #create({ about, type, reason }: Report, fields: object, request: Attribution): string {
    const { name, namespace, uid, resourceVersion } = about.metadata;
    const involvedObject = { kind: about.kind, namespace, name, uid, apiVersion: about.apiVersion, resourceVersion };
    const metadata = { name: this.#freeName(name, namespace ?? "default"), namespace: namespace ?? "default" };
    const event = { apiVersion: Event.apiVersion, kind: Event.kind, metadata, involvedObject, type, reason };
    this.api.create(Event, metadata.namespace, Object.assign(event, fields), request);
    return metadata.name;
  }

  #present(): Instant {
    const now = this.kernel.now();
    return this.#instant?.time === now ? this.#instant : (this.#instant = new Instant(now));
  }

  #freeName(about: string, namespace: string): string {
    for (;;) {
      const name = this.#present().nextName(about, namespace);
      if (!this.api.find(Event, { namespace, name })) return name;
    }
  }

  #history({ metadata: { uid } }: KubeObject, component: string): ReportHistory {
    const ofObject = this.#histories.get(uid) ?? [];
    let history = ofObject.find((each) => each.component === component);
    if (!history) this.#histories.set(uid, ofObject.concat((history = new ReportHistory(component))));
    return history;
  }
}
