import { readFileSync } from "node:fs";
import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { A_CHECK, isRefused, steps, WEB } from "../../test/harness.ts";
import { scenarioJsonSchema } from "../index.ts";

const doc = (name) => readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), "utf8");

test.each([
  ["expect", 'a step must be a mapping, not "expect"'],
  ["note: only", "a step needs a verb"],
  [`{${WEB}, advance: 1s}`, "a step has one verb, and this has `apply` and `advance`"],
  ["expect:", "expect must be a mapping, not empty"],
  ["expect:\n    kind: Pod", '"kind" cannot be used: it belongs inside the step\'s verb'],
  ["expect: []", "expect must not be empty"],
  ["expect: {name: web}", "expect.kind is missing"],
  ["expect: [{kind: Pod}, 3]", "expect[1] must be a mapping, not 3"],
  ["expect: {kind: Pod, name: no}", "expect.name must be text, not false; put it in quotes"],
  ["expect: {kind: Pod, count: '3'}", 'expect.count must be a number, not "3"'],
  ["expect: {kind: Pod, count: 1.5}", "expect.count must be a whole number, not 1.5"],
  ["expect: {kind: Pod, count: {min: -1}}", "expect.count.min must be at least 0"],
  ["expect: {kind: Pod, count: {min: 2, max: 1}}", "min is greater than max"],
  ["expect: {kind: Pod, match: Running}", 'expect.match must be a mapping, not "Running"'],
  ["expect: {kind: Pod, selector: {app: web}}", "expect.selector must be text, not a mapping"],
  ["expect: {kind: Pod, selector: 'a b'}", 'the selector "a b" is malformed'],
  ["expect: {kind: Pod, limit: 1}", "only writes take a limit"],
  ["expect: {kind: Pod, by: job}", "`by` goes with `changes`"],
  ["expect: {kind: Pod, changes: created}", 'did you mean "create"?'],
  ["expect: {problem: toolong}", 'did you mean "too-long"?'],
  ["always: {kind: Pod, count: 0, within: 1s}", "`always` takes no `within`"],
  ["advance: 90", 'advance: "90" is not a duration; write it like'],
  ["advance: -1s", "is not a duration"],
  ["advance: {}", "advance.to is missing"],
  ["advance: {to: tomorrow}", 'advance.to: "tomorrow" is not a time'],
  ["advance: {to: 2025-01-01T00:00:00Z}", "time cannot go back"],
  ["advance: 99999999d", "the end of the year 9999"],
  ["apply: 3", "apply must be a mapping, not 3"],
  ["apply: {kind: Pod}", "the Pod has no apiVersion"],
  ["apply: https://example.com/a.yaml", "a URL is not fetched"],
  ["patch: {kind: Pod}", "exactly one of merge, strategic and json"],
  ["patch: {kind: Pod, merge: {}, json: []}", "exactly one of merge, strategic and json"],
  ["scale: {kind: deploy}", "scale.replicas is missing"],
  ["delete: {kind: Pod, cascade: false}", "known: background, foreground, orphan"],
  ["naming: {job.pod: {cel: ownr}}", "its inputs are owner, index, collisionCount"],
  [`{${WEB}, fails: {}}`, "`fails` needs one of code, reason and message"],
  [`{${A_CHECK}, fails: {code: 404}}`, "`fails` goes with a write"],
  [`{${WEB}, repeat: 0}`, "repeat must be at least 1"],
  [`{${WEB}, repeat: 2000000000}`, "repeat is past the limit of 100000"],
  ["expect: {kind: Pod, kind: Job}", "duplicated mapping key"],
  ["expect: {kind: Pod, name: web-${i}}", "put text with ${i} in quotes"],
  ["expect: {kind: Pod, namespace: *}", "put it in quotes"],
])("the step %j is refused in plain words", (step, message) => isRefused(steps(step, A_CHECK), message));

test.each([
  ["seed: one", 'seed must be a number, not "one"'],
  ["start: 2026-02-30T00:00:00Z", "is not a time"],
  ["clusters: {}", "clusters must not be empty"],
  ["clusters: {eu: {}, 1: {}}", "a cluster's name needs a letter"],
  ["clusters: {eu: {nodes: 5001}}", "clusters.eu.nodes is past the limit of 5000"],
  [`clusters: {${Array.from({ length: 11 }, (_, i) => `c${i}: {nodes: 5000}`).join()}}`, "past the limit of 50000"],
  ["settings: {replicaset.expectations: sometimes}", "is true or false"],
])("the opening %j is refused in plain words", (top, message) => isRefused(`${top}\n${steps(A_CHECK)}`, message));

test("a slip in the last step is found before the first one runs", async () => {
  expect(await isRefused(steps("expect: {kind: Job}", "advanse: 1s"), "advance")).toMatchObject({
    line: 3,
    time: undefined,
  });
});

test("docs/scenario.schema.json is fresh; `npm run generate:schema` writes it", () => {
  expect(JSON.parse(doc("scenario.schema.json"))).toEqual(JSON.parse(scenarioJsonSchema()));
});

test("docs/controllers.md names every controller and setting", () => {
  const { controllers, settings } = createWorld();
  const names = [...controllers.map(({ name }) => name), ...[...settings.declared].map(({ id }) => id)];
  expect(names.filter((name) => !doc("controllers.md").includes(`\`${name}\``))).toEqual([]);
});
