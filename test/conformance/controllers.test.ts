import { join } from "node:path";
import { World } from "@orrery/world";
import { expect, test } from "vitest";
import { serveInProcess } from "../support/http-server.ts";
import { replayFolder } from "./replay.ts";

test("the controllers act as those of Kubernetes did in a cluster without nodes", { timeout: 120_000 }, async () => {
  const server = await serveInProcess(new World({ clusters: { main: { nodes: 0 } } }));

  const outcomes = await replayFolder(server, join(import.meta.dirname, "controllers"));

  expect(outcomes).not.toEqual([]);
  expect(outcomes.filter(({ verdict }) => verdict === "differs")).toEqual([]);
});
