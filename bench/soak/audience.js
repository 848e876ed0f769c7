import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { CHURNED } from "./churn.js";

const STEADY = 80;
const HALTING = 10;
const STALLED = 10;

/** A halting watcher reads nothing for half a second after each so many events. */
const EVENTS_BETWEEN_HALTS = 2000;
/** Longer than the server's patience. */
const STALL = 40_000;
/** The resources with the most bytes, which fill a connection soonest. */
const BUSIEST = CHURNED.slice(0, 2);

/** An object's own metadata comes before any other version in it. Parsing whole events would make the client the bottleneck. */
const VERSION = /"resourceVersion":"(\d+)"/;

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Follows one resource as an informer does: when it is cut off, it goes on from the last version that it read. */
class Follower {
  events = 0;
  outOfOrder = 0;
  cutOff = 0;

  constructor(path, version, halts) {
    Object.assign(this, { path, version, halts });
  }

  async follow(open, signal) {
    while (!signal.aborted) {
      const response = await open("GET", `${this.path}?watch=1&resourceVersion=${this.version}`);
      signal.addEventListener("abort", () => response.destroy());
      await this.#read(response).catch((error) => {
        if (!response.destroyed || error.code === undefined) throw error;
      });
      if (!signal.aborted) this.cutOff++;
    }
  }

  async #read(response) {
    let rest = "";
    for await (const chunk of response.setEncoding("latin1")) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop();
      for (const line of lines) {
        this.#count(line);
        if (this.halts && this.events % EVENTS_BETWEEN_HALTS === 0) await sleep(500);
      }
    }
  }

  #count(line) {
    if (line.startsWith('{"type":"ERROR"')) throw new Error(`the watch on ${this.path} failed: ${line}`);
    const version = Number(VERSION.exec(line)[1]);
    if (version > this.version) this.events++;
    else this.outOfOrder++;
    this.version = version;
  }
}

async function stall(path, open, signal) {
  while (!signal.aborted) {
    const response = await open("GET", `${path}?watch=1`);
    response.on("error", () => {});
    await sleep(STALL, undefined, { signal }).catch(() => {});
    response.destroy();
  }
}

/** A hundred watchers from one version on: most read all the time, some halt now and then, and some never read. */
export class Audience {
  #leaving = new AbortController();
  #followers;
  #since;

  constructor(open, since) {
    const { signal } = this.#leaving;
    setMaxListeners(0, signal);
    const spread = (count, paths) => Array.from({ length: count }, (_, index) => paths[index % paths.length]);
    this.#since = since;
    this.#followers = [
      ...spread(STEADY, CHURNED).map((path) => new Follower(path, since, false)),
      ...spread(HALTING, BUSIEST).map((path) => new Follower(path, since, true)),
    ];
    /** Rejects if a watch fails. */
    this.gone = Promise.all([
      ...this.#followers.map((follower) => follower.follow(open, signal)),
      ...spread(STALLED, BUSIEST).map((path) => stall(path, open, signal)),
    ]);
  }

  /**
   * A world numbers its changes without a gap. So every change up to a version has been shown if the resources' events
   * add up to that many, and has been shown to all if no follower has fewer than another of its resource.
   */
  tally(version) {
    const followers = this.#followers;
    const most = (path) => Math.max(...followers.filter((each) => each.path === path).map(({ events }) => events));
    const shownToNone = version - this.#since - total(CHURNED.map(most));
    return {
      events: total(followers.map(({ events }) => events)),
      lost: Math.abs(shownToNone) + total(followers.map(({ path, events }) => most(path) - events)),
      outOfOrder: total(followers.map(({ outOfOrder }) => outOfOrder)),
      cutOff: total(followers.map(({ cutOff }) => cutOff)),
    };
  }

  leave() {
    this.#leaving.abort();
    return this.gone;
  }
}
