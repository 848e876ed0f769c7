import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createWorld } from "@orrery/world";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveWorld } from "./serve-world.ts";

test("the kubeconfig follows the clusters that join and leave, and keeps the context in use", async () => {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  const kubeconfig = join(folder, "kubeconfig");
  const world = createWorld({ clusters: { a: {}, b: {} } });
  vi.spyOn(console, "log").mockImplementation(() => {});
  const serving = serveWorld(world, { port: 0, speed: 0, kubeconfig });
  onTestFinished(async () => {
    process.emit("SIGHUP");
    await serving;
    rmSync(folder, { recursive: true });
  });
  const read = () => JSON.parse(readFileSync(kubeconfig, "utf8"));
  const contexts = () =>
    expect.poll(() => existsSync(kubeconfig) && read().contexts.map(({ name }) => name), { timeout: 20_000 });
  await contexts().toEqual(["a", "b"]);
  writeFileSync(kubeconfig, JSON.stringify({ ...read(), "current-context": "b" }));

  world.startCluster({ name: "shop/c", nodes: 1 }, undefined);
  await contexts().toEqual(["a", "b", "shop/c"]);
  expect(read()["current-context"]).toBe("b");

  world.stopCluster("b", { writer: "test", reason: "a test" });
  await contexts().toEqual(["a", "shop/c"]);
  expect(read()["current-context"]).toBe("a");
});
