import { join } from "node:path";
import { expect, test } from "vitest";
import { serveInProcess } from "../support/http-server.ts";
import { replayFolder } from "./replay.ts";

test("slips and corners of everyday requests are answered as kube-apiserver did, word for word", async () => {
  const outcomes = await replayFolder(await serveInProcess(), join(import.meta.dirname, "slips"));

  expect(outcomes).not.toEqual([]);
  expect(outcomes.filter(({ verdict }) => verdict !== "exact")).toEqual([]);
});
