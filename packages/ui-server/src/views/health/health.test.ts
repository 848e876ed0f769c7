import fc from "fast-check";
import { expect, test } from "vitest";
import { customRules } from "./custom.ts";
import { standingOf } from "./index.ts";

const widget = (fields) => ({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" }, ...fields });
const saying = (type, status, reason?) => ({ conditions: [{ type, status, reason }] });

test.each([
  [undefined, "plain", ""],
  [saying("Ready", "True"), "healthy", "Ready"],
  [saying("Available", "False"), "progressing", "not available"],
  [saying("Ready", "False", "WaitingForDisk"), "progressing", "WaitingForDisk"],
  [saying("Ready", "False", "SyncError"), "failing", "SyncError"],
  [saying("Degraded", "True"), "failing", "Degraded"],
  [saying("Degraded", "False"), "plain", ""],
  [saying("Complete", "True"), "done", "Complete"],
  [{ phase: "Running", ...saying("Ready", "False") }, "progressing", "not ready"],
  [{ phase: "Provisioning" }, "progressing", "Provisioning"],
  [{ phase: "Failed" }, "failing", "Failed"],
  [{ ready: true }, "healthy", "Ready"],
])("a custom kind with the status %j is %s", (status, health, text) => {
  expect(standingOf("widgets.example.com", widget({ status }))).toEqual({ health, status: text });
});

test("a custom object of any shape has a short status", () => {
  const anything = fc.jsonValue({ maxDepth: 2 });
  const fields = ["phase", "conditions", "replicas", "active", "clusters", "aggregatedStatus", "manifestStatuses"];
  const part = fc.oneof(anything, fc.dictionary(fc.constantFrom(...fields), anything));
  const resources = fc.constantFrom("widgets.example.com", ...customRules.map(([resource]) => resource));
  fc.assert(
    fc.property(resources, part, part, (resource, spec, status) => {
      expect(standingOf(resource, widget({ spec, status })).status.length).toBeLessThanOrEqual(60);
    }),
    { seed: 1, numRuns: 300 },
  );
});
