import { type KubeObject, MINUTE } from "@orrery/model";

/** Something that a controller wants users to know about an object. */
export interface Report {
  readonly about: KubeObject;
  readonly type: "Normal" | "Warning";
  readonly reason: string;
  readonly message: string;
  /** Given by controllers that use the newer Events API, which neither merges nor drops. */
  readonly action?: string;
}

const BURST = 25;
const REFILL_TIME = 5 * MINUTE;
const SIMILAR_COUNT = 10;
const SIMILAR_TIME = 10 * MINUTE;
const SAYINGS_KEPT = 4096;

interface Topic extends Pick<Report, "type" | "reason"> {
  last: number;
  /** Its latest distinct messages, oldest first. */
  messages: readonly string[];
}

/** What one component has said about one object. There is one for most objects, so it is kept small. */
export class ReportHistory {
  #topics: readonly Topic[] = [];
  readonly #fullAt: Partial<Record<Report["type"], number>> = {};
  /** The names of its Events, by what they say. */
  readonly events = new Map<string, string>();

  constructor(readonly component: string) {}

  /** As client-go does, it remembers only so many, or an object that reports for years would fill the memory. */
  remember(saying: string, name: string): void {
    if (this.events.set(saying, name).size <= SAYINGS_KEPT) return;
    const [oldest = ""] = this.events.keys();
    this.events.delete(oldest);
  }

  /** Whether the object has had so many messages for this reason that they are now combined. */
  isOneOfMany({ type, reason, message }: Report, now: number): boolean {
    let topic = this.#topics.find((each) => each.type === type && each.reason === reason);
    if (!topic) this.#topics = this.#topics.concat((topic = { type, reason, last: now, messages: [] }));
    const recent = now - topic.last <= SIMILAR_TIME ? topic.messages : [];
    const messages = recent.includes(message) ? recent : recent.concat(message);
    const areMany = messages.length >= SIMILAR_COUNT;
    topic.last = now;
    topic.messages = areMany ? messages.slice(1) : messages;
    return areMany;
  }

  /** A token bucket, kept as the time at which it will be full again. */
  takeToken({ type }: Report, now: number): boolean {
    const fullAt = Math.max(this.#fullAt[type] ?? now, now) + REFILL_TIME;
    if (fullAt > now + BURST * REFILL_TIME) return false;
    this.#fullAt[type] = fullAt;
    return true;
  }
}
