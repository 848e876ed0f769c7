import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/http-server.ts";
import { replayFolder } from "./replay.ts";

test("the server answers as kube-apiserver did, and in at least 95% of the cases word for word", async () => {
  const server = await startServer();
  onTestFinished(server.stop);

  const outcomes = await replayFolder(server, join(import.meta.dirname, "api"));

  const inexact = outcomes.filter(({ verdict }) => verdict !== "exact");
  expect(inexact.filter(({ verdict }) => verdict === "differs")).toEqual([]);
  expect(inexact.length / outcomes.length, JSON.stringify(inexact, undefined, 2)).toBeLessThanOrEqual(0.05);
});
