import { join } from "node:path";
import { expect, test } from "vitest";
import { serveInProcess } from "../support/http-server.ts";
import { replayFolder } from "./replay.ts";

test("definitions and custom objects are answered as kube-apiserver did, in at least 90% of the cases word for word", async () => {
  const server = await serveInProcess();

  const outcomes = await replayFolder(server, join(import.meta.dirname, "crd"));

  const inexact = outcomes.filter(({ verdict }) => verdict !== "exact");
  expect(inexact.filter(({ verdict }) => verdict === "differs")).toEqual([]);
  expect(inexact.length / outcomes.length, JSON.stringify(inexact, undefined, 2)).toBeLessThanOrEqual(0.1);
});
