import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clients } from "../support/clients.ts";
import { CHECKOUT } from "../support/command.ts";
import { WIDGETS_FILE } from "../support/widgets.ts";

const UPSTREAM = join(CHECKOUT, "../shared/upstream");

test("kubectl applies, gets, explains, scales and deletes a custom kind", async () => {
  const widget = (spec) =>
    JSON.stringify({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "a" }, spec });
  const files = { "first.json": widget({ size: 2, colour: "red" }), "second.json": widget({ size: 3 }) };
  const { run, get } = await clients(files, ["--controllers", "none"]);

  await run("kubectl apply -f", WIDGETS_FILE);
  await run("kubectl wait --for=condition=Established crd/widgets.example.com");
  await run("kubectl apply -f first.json");
  await run("kubectl apply -f second.json");
  expect(await run("kubectl get wd")).toMatch(/^NAME +SIZE +COLOUR\na +3 +grey$/);
  expect(await run("kubectl explain widgets.spec.size")).toContain("How many parts the widget has.");
  expect(await run("kubectl explain widgets.metadata")).toContain("labels");
  await run("kubectl scale widget a --replicas=7");
  expect((await get("widget a")).spec).toEqual({ size: 7, colour: "grey" });
  await run("kubectl delete -f", WIDGETS_FILE);
  expect(await run("kubectl api-resources")).not.toContain("widgets");
});

test("every definition of Karmada, Cluster API and OpenKruise is accepted", async () => {
  const { run } = await clients();
  const files = readdirSync(UPSTREAM, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => join(UPSTREAM, name))
    .filter((file) => /^kind: CustomResourceDefinition/m.test(readFileSync(file, "utf8")));
  expect(files.length).toBeGreaterThan(0);

  const created = await run("kubectl create --dry-run=server", ...files.flatMap((file) => ["-f", file]));

  expect(created.split("\n").length).toBeGreaterThanOrEqual(files.length);
});
