import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, repeated, tenfold } from "../figures.js";
import { withOrrery } from "../orrery.js";

const entries = {
  type: "array",
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": ["id"],
  items: { type: "object", required: ["id"], properties: { id: { type: "string" } } },
};

const DEFINITION = {
  metadata: { name: "rosters.example.com" },
  spec: {
    group: "example.com",
    scope: "Cluster",
    names: { plural: "rosters", kind: "Roster" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { entries } } },
      },
    ],
  },
};

async function timeCheck(send, length) {
  const roster = {
    apiVersion: "example.com/v1",
    kind: "Roster",
    metadata: { name: "all" },
    entries: Array.from({ length }, (_, index) => ({ id: `id-${index}` })),
  };
  const started = performance.now();
  await send("POST", "/apis/example.com/v1/rosters?dryRun=All", roster);
  return performance.now() - started;
}

export function measure(scratch) {
  return withOrrery(join(scratch, "world"), async ({ send }) => {
    await send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", DEFINITION);
    await sleep(500);
    // The sizes take turns, so that neither has the warmer process.
    const rounds = await repeated(7, async () => [await timeCheck(send, 10_000), await timeCheck(send, 100_000)]);
    const medians = [0, 1].map((size) => median(rounds.map((round) => round[size])));
    return [tenfold("a dry run with a map list of 100,000 items, over HTTPS", ...medians)];
  });
}
