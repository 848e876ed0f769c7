import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import yaml from "js-yaml";
import { describe, expect, test } from "vitest";
import {
  A_CHECK,
  configMap,
  deployment,
  folderWith,
  isRefused,
  passes,
  runAll,
  steps,
  WEB,
} from "../../test/harness.ts";
import { parseDocuments } from "./documents.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const read = (scalar) => parseDocuments(`value: ${scalar}`, "test")[0].value.value;

describe("scalars are read as kubectl reads them", () => {
  test.each([
    ["0644", 420],
    ["0o644", 420],
    ["-0x1F", -31],
    ["1_000", 1000],
    ["089", 89],
    ["1e3", 1000],
    ["12e4567", "12e4567"],
    ["yes", true],
    ["Off", false],
    ["n", false],
    ["yEs", "yEs"],
    ["'yes'", "yes"],
    ["~", null],
    ["2026-01-01", "2026-01-01"],
    ["2026-01-01T00:00:00Z", "2026-01-01T00:00:00Z"],
    ["22:22", "22:22"],
    ["1.2.3", "1.2.3"],
    ["!!str 1", "1"],
    ["!!binary aGk=", "hi"],
  ])("%s is %j", (scalar, value) => expect(read(scalar)).toBe(value));

  test("a whole number is the same in every base", () => {
    const bases = fc.constantFrom(["", 10], ["0", 8], ["0o", 8], ["0x", 16], ["0b", 2]);
    fc.assert(
      fc.property(fc.integer(), bases, (number, [prefix, base]) => {
        expect(read(`${number < 0 ? "-" : ""}${prefix}${Math.abs(number).toString(base)}`)).toBe(number);
      }),
      SEEDED,
    );
  });

  test("what looks like a number is a finite one, or stays as it is written", () => {
    fc.assert(
      fc.property(
        fc.stringMatching(/^[-+]?[\d.][\d._exob+-]{0,8}$/),
        (text) => read(text) === text || Number.isFinite(read(text)),
      ),
      SEEDED,
    );
  });

  test("JSON means what it means to JSON.parse", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.constantFrom("", "  ", "\t"), (value, indent) => {
        const text = JSON.stringify({ value }, undefined, indent);
        expect(JSON.stringify(parseDocuments(text, "test")[0].value)).toBe(JSON.stringify({ value }));
      }),
      SEEDED,
    );
  });

  test("on the way into a cluster", () =>
    passes(
      steps(
        WEB,
        "expect: {kind: Pod, match: {spec: {enableServiceLinks: false, volumes: [{secret: {defaultMode: 256}}]}}}",
      ),
      {
        "web.yaml": `${deployment("web")}      enableServiceLinks: no\n      volumes: [{name: v, secret: {secretName: s, defaultMode: 0400}}]\n`,
      },
    ));
});

describe("a manifest as people save it", () => {
  const clean = deployment("web");
  const object = yaml.load(clean);
  const CHECKED = steps(WEB, "expect: {kind: rs, names: [web-64c966cf88]}");

  test.each([
    ["with a BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["among empty documents", `%YAML 1.1\n---\n# none\n--- # here\n${clean}...\n---\n`],
    [
      "with an anchor and a merge",
      clean.replace("Labels: {", "Labels: &l {").replace("labels: {app: web}", "labels: {<<: *l}"),
    ],
    ["as JSON", JSON.stringify(object, undefined, "\t")],
    ["in a List", yaml.dump({ apiVersion: "v1", kind: "List", items: [object] })],
    [
      "in a typed list",
      yaml.dump({
        apiVersion: "apps/v1",
        kind: "DeploymentList",
        items: [{ metadata: object.metadata, spec: object.spec }],
      }),
    ],
  ])("%s", (_, text) => passes(CHECKED, { "web.yaml": text }));

  test("with a key twice, of which the last counts", async () => {
    const files = { "web.yaml": `${clean}  replicas: 1\n` };
    const { warnings } = await passes(steps(WEB, "expect: {kind: Pod, count: 1}"), files);
    expect(warnings).toMatchObject([
      { object: expect.stringMatching(/web\.yaml:11$/), message: expect.stringMatching("twice") },
    ]);
  });
});

describe("bad input", () => {
  const levels = (count, level) =>
    Array.from({ length: count }, (_, i) => `k${i + 1}: &k${i + 1} ${level(`*k${i}`)}\n`);
  const aliased = (count, level) => `k0: &k0 {text: lol}\n${levels(count, level).join("")}`;

  describe.each([
    ["broken YAML", "a: [1\nb: 2", "invalid YAML"],
    ["an alias bomb", aliased(30, (alias) => `[${Array(9).fill(alias).join()}]`), "expand past the limit of 16 MiB"],
    ["a long key, often", `a: &a\n  ? ${"k".repeat(1e5)}\n  : 1\nb: [${Array(200).fill("*a").join()}]`, "expand past"],
    ["an alias of itself", "a: &a [*a, *a]", "deeper than the limit of 100 levels"],
    ["deep aliases", aliased(200, (alias) => `[${alias}]`), "deeper than the limit of 100 levels"],
    ["deep nesting", "[".repeat(100_000), "deeper than the limit of 100 levels"],
    ["a huge file", "#".repeat(17 * 1024 * 1024), "larger than the limit of 16 MiB"],
    ["endless documents", "---\n".repeat(1e6), "past the limit of 20000 documents"],
    ["bytes that are not UTF-8", Buffer.from("a: b", "utf16le").fill(0xff, 0, 1), "utf-8"],
  ])("%s", (_, text, message) => {
    test("as a scenario", () => isRefused(text, message));
    test("as a manifest", () => isRefused(steps(WEB, A_CHECK), message, { "web.yaml": text }));
  });

  test("broken YAML is placed in its own file", async () => {
    const failure = await isRefused(steps(WEB, A_CHECK), "tab", { "web.yaml": `${configMap("c")}\n---\na:\n\tb: 1\n` });
    expect([basename(failure.file), failure.line]).toEqual(["web.yaml", 4]);
  });

  test.each([
    ["gone.yaml", "gone.yaml does not exist"],
    ["empty.yaml", "holds no manifest"],
    ["a".repeat(300), "cannot be read"],
  ])("a manifest that is not there is placed at the step: %s", async (path, message) => {
    expect((await isRefused(steps(A_CHECK, `apply: ${path}`), message, { "empty.yaml": "" })).line).toBe(3);
  });
});

test("a path that cannot be looked at is an error of its own", async () => {
  const loop = join(folderWith({}), "loop");
  symlinkSync(loop, loop);
  expect(await runAll(loop)).toMatchObject([
    { status: "error", failure: { file: loop, message: expect.stringMatching(/^it cannot be read/) } },
  ]);
});

test("a folder yields its scenarios in order, and a broken one hides no other", async () => {
  const results = await runAll(
    folderWith({
      "b.yaml": `# two\nname: first\n${steps(A_CHECK)}---\nsteps: [\n---\n\nname: last\n${steps("expect: {kind: Job}")}`,
      "a/c.yml": steps(A_CHECK),
      "d.json": JSON.stringify({ name: "json", steps: [{ expect: { kind: "Node" } }] }),
      "e.json": '{"steps": [',
      "package.json": '{"name": "other"}',
      "web.yaml": deployment("web"),
      ".hidden/a.yaml": "no",
      "node_modules/a.yaml": "no",
    }),
  );
  expect(results.map(({ name, status, line }) => [basename(name), status, line])).toEqual([
    ["c.yml:1", "passed", 1],
    ["first", "passed", 2],
    ["b.yaml:7", "error", 7],
    ["last", "failed", 9],
    ["json", "passed", 1],
    ["e.json:2", "error", 2],
  ]);
  expect(results[3].failure.line).toBe(11);
});
