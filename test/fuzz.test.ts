import { asNetwork } from "@orrery/model";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as cel from "@orrery/cel";
import * as model from "@orrery/model";
import { discover, entriesInText, runScenario } from "@orrery/scenario";
import { openTrace } from "@orrery/store";
import { expandedBytes, parseYaml, printYaml, splitDocuments } from "@orrery/yaml";
import { expect, onTestFinished, test } from "vitest";
import { parseJsonPath } from "../packages/crd/src/kinds/json-path.ts";
import { parseYamlBody } from "../packages/http/src/request/body.ts";
import { parseJson } from "../packages/http/src/request/json-text.ts";
import { acceptedTypes } from "../packages/http/src/request/media-types.ts";
import { parseSchemeChoice } from "../packages/naming/src/choice.ts";
import { declarationIn } from "../packages/scenario/src/lessons/declaration.ts";
import { parseFieldSet } from "../packages/schema/src/fields/field-set.ts";
import { Template } from "../packages/topology/src/templates/template.ts";
import { PATCHING } from "../packages/topology/src/templates/patching.ts";
import { parseVersion } from "../packages/topology/src/versions/parse.ts";
import { damagedJson, damagedText, samplesOf } from "./support/damage.ts";
import { send } from "./support/http-client.ts";
import { serveInProcess } from "./support/http-server.ts";

const SCENARIOS = join(import.meta.dirname, "../scenarios");
const DATA = { a: { b: [1, "x", { c: null }] }, s: "text", n: 3 };
const YAML = ["a: &x {b: [1, 0x1f, yes, ~, 1e3]}\nc:\n  <<: *x\n  d: |\n    text\n---\n- !!str 1\n- '2026-01-01'\n"];

function reprintYaml(text) {
  const value = parseYaml(text, { allowRepeatedKeys: false });
  // As every reader does, since an alias may stand inside its own anchor.
  expandedBytes(value);
  return printYaml(value);
}

function evaluateCel(source) {
  const compiled = cel.compile(source, { variables: { self: cel.types.dyn }, functions: cel.kubernetesLibraries });
  if (compiled.ok) compiled.program.evaluate({ self: cel.fromJson(DATA) }, { costLimit: 100_000 });
}

/** What the language throws at a slip of ours, unlike the classes with which a parser refuses its input. */
const isSlip = (error) => [Error, TypeError, RangeError, SyntaxError, URIError].includes(error.constructor);

test.each([
  ["quantity", model.parseQuantity, ["1.5Gi", "-100m", "12e3", "+.5E-2"]],
  ["duration", model.parseDuration, ["1h30m", "7d", "1.5s"]],
  ["time", model.parseTime, ["2026-01-01T00:00:00Z", "2026-02-28T23:59:59.123+05:30"]],
  ["label selector", model.parseLabelSelector, ["a=b,c!=d,!e", "x.io/a in (b, c),d notin (e),f>1"]],
  ["field selector", model.parseFieldSelector, ["metadata.name=a\\,b,spec.x!=c"]],
  [
    "schedule",
    (text) => model.nextTime(model.parseSchedule(text), 0),
    ["*/5 1-3,7 ? JAN-mar mon", "CRON_TZ=Europe/Paris 0 2 29 2 *", "@every 1h5m", "@daily"],
  ],
  [
    "IP address",
    (text) => model.formatIpAddress(model.parseIpAddress(text)),
    ["10.0.0.1", "fe80::1%a", "::ffff:1.2.3.4"],
  ],
  ["CIDR", asNetwork, ["10.0.0.0/8", "2001:db8::/32"]],
  ["URL", model.parseUrl, ["https://u:p@[::1]:80/a%20b?c=d#e", "/a/b"]],
  ["query", model.parseQuery, ["a=b&c=%20+d&a"]],
  ["Accept", acceptedTypes, ["application/json;as=Table;g=meta.k8s.io;v=v1;q=0.9, */*"]],
  ["JSON text", parseJson, [JSON.stringify(DATA), '{"a":1.0,"a":"\\u00e9"}']],
  ["YAML body", parseYamlBody, YAML],
  ["YAML", (text) => splitDocuments(text, 9).map(reprintYaml), YAML],
  ["scenario file", (text) => entriesInText(text, "a.yaml"), YAML],
  ["JSONPath", (text) => parseJsonPath(text)?.(DATA), [".a.b[0]", '.a.b[?(@.c=="x")].c', "..b[*]", ".a['b'][-1:2]"]],
  ["scheme choice", parseSchemeChoice, ["name-hash", "{cel: 'name + \"-a\"'}"]],
  ["semantic version", (text) => [parseVersion(text), parseVersion(text, "v1.0")], ["v1.2.3-rc.1+b.7"]],
  [
    "declaration",
    (text) => declarationIn(text, "A.b"),
    ["/** c */\nexport class A {\n  b(): void {\n    c();\n  }\n}\n"],
  ],
  [
    "Go template",
    (text) => new Template(text, PATCHING).render(DATA),
    [
      '{{ range $i, $v := .a.b }}{{ printf "%5v %03d %q %.2f" $v $i $.s 1.5 }}{{ else }}-{{ end }}',
      '{{- if and (eq .n 3.0) .s }}{{ .s | trunc 2 | repeat 3 | indent 4 | b64enc }}{{ index .a "b" 1 }}{{ end -}}',
      '{{ define "a" }}{{ toJson . }}{{ end }}{{ template "a" dict "k" (list 1 0x2) }}{{ substr 1 3 "\\u00e9" }}',
    ],
  ],
  [
    "CEL",
    evaluateCel,
    [
      "self.a.b.map(x, [x, {'k': 1u}]).size() > 0x1 ? self.?s.orValue(r'a') : string(b'\\x41')",
      "timestamp('2026-01-01T00:00:00Z').getHours('+01:00') + duration('1h2.5s').getSeconds() + int(1e3)",
      "'%.2f %s %x %e'.format([1.5, self.a, 7, 2.0]).substring(1, 4).split('', 2)[0].matches('^a{1,3}$')",
      "quantity('1e3').add(quantity('5Mi')).asInteger() > semver('1.2.3-a').major()",
      "cidr('10.0.0.0/8').containsIP(ip('10.0.0.1')) && url('https://a:1/b?c=d').getQuery().size() == 1",
    ],
  ],
])("a damaged %s is read or refused", (_, parse, samples) => {
  const slips = new Map();
  for (const text of [...samples, ...samplesOf(damagedText(samples), 300)]) {
    try {
      parse(text);
    } catch (error) {
      if (isSlip(error) || samples.includes(text))
        slips.set(String(error).slice(0, 60), text.replaceAll(/(..?)\1{50,}/g, "$1…"));
    }
  }
  expect([...slips]).toEqual([]);
});

test("a damaged FieldsV1 is read or refused", () => {
  const sample = { "f:a": { ".": {}, 'k:{"n":1}': { "f:n": {} }, 'v:"x"': {}, "i:0": {} } };
  const outcomes = samplesOf(damagedJson([sample]), 200).map((text) => {
    try {
      parseFieldSet(JSON.parse(text));
      return "read";
    } catch (error) {
      return error.name;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(["read", "SyntaxError"]));
});

test("a damaged scenario passes, fails or is refused, and shows no stack", async () => {
  const slips = new Map();
  const shipped = discover([SCENARIOS]).filter(({ document }) => !document.value.plugins);
  for (const [index, { file, document }] of shipped.entries()) {
    for (const text of samplesOf(damagedJson([document.value]), 1, index)) {
      for (const entry of entriesInText(text, file)) {
        const { failure } = await runScenario(entry);
        if (failure?.stack) slips.set(failure.stack.split("\n", 4).join("\n"), `${file}: ${failure.step}`);
      }
    }
  }
  expect([...slips]).toEqual([]);
});

test("a damaged line of a trace is read, or refused by its number", async () => {
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const trace = join(folder, "trace.JSONL");
  const steps = [
    { apply: { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" } } },
    { expect: { kind: "cm" } },
  ];
  await runScenario(entriesInText(JSON.stringify({ name: "a", steps }), "a.yaml")[0], { trace });
  const lines = readFileSync(trace, "utf8").trim().split("\n");
  const slips = new Map();
  for (const line of samplesOf(damagedJson([JSON.parse(lines.at(-1))]), 300)) {
    writeFileSync(trace, `${lines[0]}\n${line}\n`);
    try {
      openTrace(trace).close();
    } catch (error) {
      if (!error.message.startsWith(`${trace}:2`)) slips.set(error.message, line);
    }
  }
  expect([...slips.keys()]).toEqual([]);
});

test("a damaged object of a shipped scenario gets a considered answer over HTTP", async () => {
  const server = await serveInProcess();
  const objects = discover([SCENARIOS])
    .flatMap(({ document }) => document.value.steps.flatMap((step) => step.apply ?? step.create ?? []))
    .filter((object) => /^(v1|(apps|batch|policy)\/v1)$/.test(object.apiVersion) && object.kind !== "Namespace");
  const statuses = new Set();
  for (const [index, object] of objects.entries()) {
    const root = object.apiVersion === "v1" ? "api" : "apis";
    const path = `/${root}/${object.apiVersion}/namespaces/default/${object.kind.toLowerCase()}s?dryRun=All`;
    for (const text of samplesOf(damagedJson([object]), 2, index)) {
      const { status } = await send(server, { method: "POST", path, body: JSON.parse(text) });
      expect(status, text).toBeLessThan(500);
      statuses.add(status);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([201, 400, 422]));
});

test("an alias inside its own anchor is refused at its line", async () => {
  const [entry] = entriesInText("steps: &a [{apply: *a}, {expect: {kind: Pod}}]", "a.yaml");
  expect(await runScenario(entry)).toMatchObject({
    status: "error",
    failure: { line: 1, message: expect.stringContaining("aliases nest deeper") },
  });
});
