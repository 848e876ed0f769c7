// A short run of the benchmark's soak. It counts changes, not seconds.
import { expect, test } from "vitest";
import { sizeWithWal, soak, SOAK_FLAGS } from "../bench/soak/soak.js";
import { Folder } from "./support/command.ts";
import { connect } from "./support/serve.ts";

/** By then the log and the Events, which are kept by the ten thousand, are nearly as many as they will be. */
const FULL = 40_000;
const CHANGES = 60_000;

test("under churn and before stalling watchers, no event is lost, and the heap and the file stay within bounds", async () => {
  const folder = new Folder();
  const args = ["serve", "--kubeconfig", "kubeconfig", "--db", "world.db", ...SOAK_FLAGS];
  // About twice what the server needs, so that it dies if it holds on to changes, or to events for those who stall.
  const { config, running } = await connect(folder.start(args, { NODE_OPTIONS: "--max-old-space-size=64" }), folder);
  const size = () => sizeWithWal(folder.at("world.db"));
  let sizeWhenFull;

  const { events, lost, outOfOrder } = await soak(config, (changes) => {
    if (changes <= FULL) sizeWhenFull = size();
    return changes < CHANGES;
  });

  expect({ lost, outOfOrder, stderr: running.output.stderr }).toEqual({ lost: 0, outOfOrder: 0, stderr: "" });
  expect(events).toBeGreaterThan(10 * CHANGES);
  expect(size() / sizeWhenFull).toBeLessThan(1.15);
}, 600_000);
