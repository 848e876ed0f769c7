import { basename } from "node:path";
import { discover, FileAccess, runScenario } from "@orrery/scenario";
import { describe, expect, test } from "vitest";
import { Folder } from "./support/command.ts";
import { APPLY, create, MIRRORED, PIPELINE, plugin, scenario } from "./support/plugins.ts";

const runIn = (folder, options = {}) => runScenario(discover([folder.at("s.yaml")])[0], options);
const run = (files, options = {}) => runIn(new Folder({ "s.yaml": scenario(), ...files }), options);
const told = ({ failure }) => `${basename(failure.file)}:${failure.line}: ${failure.message}`;
const exporting = (keys) => `export default {\n  name: "mine",\n  ${keys}\n};`;

describe("loading", () => {
  test.each(["p.ts", "p.mts", "p.js", "p.mjs"])("%s, in a CommonJS package, with a BOM and CRLF", async (file) => {
    const text = `\uFEFF${plugin().replaceAll("\n", "\r\n")}`;
    const result = await run({ [file]: text, "s.yaml": scenario(file), "package.json": '{"type": "commonjs"}' });
    expect(result.failure).toBeUndefined();
  });

  test("CommonJS, in a package of modules", async () => {
    const text = plugin()
      .replaceAll(/import (\{.*?\}) from ("\w+")/g, "const $1 = require($2)")
      .replace("export default", "module.exports =");
    const result = await run({ "p.cjs": text, "s.yaml": scenario("p.cjs"), "package.json": '{"type": "module"}' });
    expect(result.failure).toBeUndefined();
  });

  test("imports in every spelling, which are listed as read", async () => {
    const top = `import { a } from "./a.js"; import b from "./b"; import { C } from "./c"; import d from "./d.json" with { type: "json" };
      import e from "./e.cjs"; import { own } from "own"; import { readFile } from "node:fs/promises";
      const f = await readFile(new URL("f.txt", import.meta.url), "utf8");`;
    const result = await run({
      "p.ts": plugin({ top, body: `yield* ${create("[a, b, C.c, d.d, e, own, f]")};` }),
      "a.ts": "export const a: number = 1;",
      "b.mjs": "export default 2;",
      "c/index.ts": "export enum C { c = 3 }",
      "d.json": '{"d": 4}',
      "e.cjs": "module.exports = 5;",
      "node_modules/own/index.js": "exports.own = 6;",
      "f.txt": "7",
      "s.yaml": scenario("p.ts", [
        APPLY,
        'expect: {kind: Secret, match: {metadata: {annotations: {value: "1,2,3,4,5,6,7"}}}}',
      ]),
    });
    expect(result.failure).toBeUndefined();
    expect(result.reads.map((path) => basename(path))).toEqual(
      expect.arrayContaining(["p.ts", "a.ts", "b.mjs", "index.ts"]),
    );
  });

  test("`import.meta` in a string stays text", async () => {
    const top = "const said = `see import.meta of ${import.meta.filename.slice(-4)}`;";
    const check = 'expect: {kind: Secret, match: {metadata: {annotations: {value: "see import.meta of p.ts"}}}}';
    const result = await run({
      "p.ts": plugin({ top, body: `yield* ${create("said")};` }),
      "s.yaml": scenario("p.ts", [APPLY, check]),
    });
    expect(result.failure).toBeUndefined();
  });

  test("once for many runs, and again after an edit to an import", async () => {
    const folder = new Folder({
      "s.yaml": scenario(),
      "p.ts": plugin({ top: 'import "./a";' }),
      "a.ts": "globalThis.loads++;",
    });
    globalThis.loads = 0;
    for (let round = 0; round < 3; round++) await runIn(folder);
    expect(globalThis.loads).toBe(1);
    folder.write("a.ts", "globalThis.loads += 10;");
    await runIn(folder);
    expect(globalThis.loads).toBe(11);
  });

  test.each([
    ["p.ts", "load"],
    ["a.ts", "load"],
    ["folder/map.yaml", "read"],
    ["names.txt", "read"],
  ])("a policy can refuse %s, even after a run that had none", async (file, use) => {
    const folder = new Folder({
      "s.yaml": scenario("p.ts", ["apply: folder", "snapshot: names.txt"]),
      "p.ts": plugin({ top: 'import "./a";' }),
      "a.ts": "",
      "folder/map.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}",
    });
    await runIn(folder);
    const result = await runIn(folder, {
      access: new FileAccess((_, path) => (path.endsWith(file) ? "no" : undefined)),
    });
    expect(result).toMatchObject({
      status: "error",
      failure: { message: `the scenario may not ${use} ${folder.at(file)}: no` },
    });
  });
});

const scheme = (name) => `schemes: [{ site: "replicaset.pod", id: "mine", name: ${name} }],`;
const SET =
  "apply: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: r}, spec: {selector: {matchLabels: {a: b}}, " +
  "template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: c}]}}}}";
const NAMED = scenario("p.ts", [SET, "advance: 1s", "expect: {kind: Pod, count: 0}"], "naming: {replicaset.pod: mine}");

test.each([
  [{}, /^s.yaml:1: the plugin .*p.ts does not exist/],
  [{ "p.ts": plugin({ top: "const a: = 1;" }) }, /^p.ts:2: syntax error/],
  [{ "p.ts": plugin({ top: "const a = /(/;" }) }, /^p.ts:2: syntax error/],
  [{ "p.ts": plugin({ top: 'import "./a";' }), "a.js": "\n\nlet (" }, /^a.js:3: syntax error/],
  [{ "p.ts": plugin({ top: 'import "./gone";' }) }, /^p.ts:2: .*gone does not exist/],
  [{ "p.ts": plugin({ top: 'import "gone";' }) }, /^p.ts:2: the package "gone" is not installed/],
  [{ "p.ts": plugin({ top: 'throw new Error("no");' }) }, /^p.ts:2: the plugin threw as it was loaded: Error: no/],
  [{ "p.ts": 'import { defineKnd } from "orrery";\ndefineKnd();' }, /^p.ts:2: .*did you mean "defineKind"/],
  [{ "p.ts": "export const a = 1;" }, /^p.ts:1: a plugin's default export is/],
  [{ "p.ts": exporting("controlers: [],") }, /^p.ts:3: unknown key "controlers"; did you mean "controllers"/],
  [{ "p.ts": exporting('controllers: [{ name: "c" }],') }, /^p.ts:3: controllers\[0\].run is missing/],
  [{ "p.ts": exporting('controllers: [{ name: "c", async run() {} }],') }, /^p.ts:3: .*cannot be async/],
  [{ "p.ts": exporting('kinds: ["Widget"],') }, /^p.ts:3: kinds\[0\]: it must be/],
  [{ "p.ts": exporting("kinds: () => [],") }, /^p.ts:3: kinds must be a list, not a function/],
  [{ "p.ts": exporting("initialObjects: () => [],") }, /^p.ts:3: unknown key "initialObjects"/],
  [{ "p.ts": exporting('controllers: [{ name: "job", run() {} }],') }, /^p.ts:3: .*put job in `disable`/],
  [
    { "p.ts": exporting(scheme("() => 1").replace('"mine"', '"upstream"')) },
    /^p.ts:3: Orrery has the replicaset.pod scheme/,
  ],
  [
    { "p.ts": exporting(scheme("() => 1").replace("replicaset", "replicast")) },
    /^p.ts:3: .*did you mean "replicaset.pod"/,
  ],
  [{ "p.ts": exporting(scheme('() => "x"')), "s.yaml": NAMED }, /^p.ts:3: .*must return \{name/],
  [{ "p.ts": exporting('admission: [{ operations: ["create"], mutate() {} }],') }, /^p.ts:3: mutate must return/],
  [{ "p.ts": plugin({ run: `{ ${PIPELINE}; }` }) }, /^p.ts:8: .*must return an Observable/],
  [{ "p.ts": plugin({ run: PIPELINE.replace("map(keyOf),", "") }) }, /^p.ts:3: a reconcile gets keys/],
  [{ "p.ts": plugin({ run: PIPELINE.replace("workQueue(context),", "") }) }, /^p.ts:3: a reconcile gets keys/],
  [{ "p.ts": plugin({ run: PIPELINE.replace(/, reconcile.*/, ")") }) }, /^p.ts:8: .*`reconcile` must follow/],
  [{ "p.ts": plugin({ sync: "async function sync", body: `await ${create()};` }) }, /^p.ts:3: this sync is async/],
  [{ "p.ts": plugin({ sync: "function sync", body: create() }) }, /^p.ts:5: api.create.*a sync is a generator/],
  [{ "p.ts": plugin({ body: create() }) }, /^p.ts:5: api.create.*put `yield\*` before it/],
  [{ "p.ts": plugin({ body: `yield ${create()};` }) }, /^p.ts:5: .*with the star/],
  [
    { "p.ts": plugin({ body: `yield* ${create().replace("Secret", '"Secret"')};` }) },
    /^p.ts:5: an effect takes a kind/,
  ],
  [{ "p.ts": plugin({ body: `yield* ${create().replace(', "mirror"', "")};` }) }, /^p.ts:5: a write takes its reason/],
])("wrong input %#: $1", async (files, expected) => {
  const result = await run(files);
  expect(told(result)).toMatch(expected);
  expect(result.status).toBe("error");
});

test("a controller that is disabled can be replaced", async () => {
  const steps = [APPLY, SET, "expect: [{kind: Pod, count: 0}, {kind: Secret, changes: create, by: replicaset}]"];
  const result = await run({
    "p.ts": plugin().replace('name: "mirror"', 'name: "replicaset"'),
    "s.yaml": scenario("p.ts", steps, "disable: [replicaset]"),
  });
  expect(result.failure).toBeUndefined();
});

describe("a throw", () => {
  const throwing = "if (now() < Date.UTC(2026, 0, 1, 0, 0, 1)) fail();";
  const top = 'let now; function fail() { throw new Error("no luck"); }';
  const later = scenario("p.ts", [APPLY, "expect: {kind: Secret, count: 0}", "advance: 2s", MIRRORED]);

  test("fails its reconcile, which backs off, and is told once with the plugin's own stack", async () => {
    const text = plugin({ top, body: `${throwing} yield* ${create()};`, run: `(now = context.now, ${PIPELINE})` });
    const result = await run({ "p.ts": text, "s.yaml": later });
    expect(result).toMatchObject({
      status: "passed",
      // At 0, 5, 15, 35, 75, 155, 315 and 635 ms.
      pluginErrors: [{ plugin: "mine", part: "controller mirror", subject: "default/a", line: 2, count: 8 }],
    });
    expect(result.pluginErrors[0].stack).toMatch(/^Error: no luck\n +at fail \(\S+p.ts:2\)\n +at sync \(\S+p.ts:5\)$/);
  });

  test("inside Orrery, for a request that makes no sense, has the line of that request", async () => {
    const result = await run({ "p.ts": plugin({ body: 'yield* api.create(Secret, undefined, "why");' }) });
    expect(result.pluginErrors).toMatchObject([{ line: 5 }]);
  });

  test("in a pipeline starts the controller again", async () => {
    const pipeline = PIPELINE.replace("map(", `tap(() => { ${throwing} }), map(`);
    const result = await run({ "p.ts": plugin({ top, run: `(now = context.now, ${pipeline})` }), "s.yaml": later });
    expect(result).toMatchObject({
      status: "passed",
      pluginErrors: [{ part: "pipeline of the controller mirror", count: 8 }],
    });
  });

  test("in admission refuses the request", async () => {
    const validate = 'validate({ object }) { if (object.metadata.name === "a") object.no.such; }';
    const result = await run({ "p.ts": exporting(`admission: [{ operations: ["create"], ${validate} }],`) });
    expect(result).toMatchObject({ status: "failed", pluginErrors: [{ subject: "ConfigMap default/a", line: 3 }] });
    expect(result.failure.message).toContain("(500 InternalError)");
  });

  test("in a scheme backs off the shipped controller that asked", async () => {
    const result = await run({ "p.ts": exporting(scheme('() => { throw new Error("no"); }')), "s.yaml": NAMED });
    expect(result).toMatchObject({
      status: "passed",
      pluginErrors: [{ part: "scheme mine of replicaset.pod", line: 3 }],
    });
    expect(result.pluginErrors[0].count).toBeGreaterThan(1);
  });
});

describe("checking determinism", () => {
  const check = (top, body) => run({ "p.ts": plugin({ top, body }) }, { checkDeterminism: true });

  test.each([
    ["", "Math.floor(Date.now() / 1000)", "p.ts:5 reads the wall clock"],
    ["", "new Date().getFullYear()", "p.ts:5 reads the wall clock"],
    ["", "Math.floor(performance.now() / 1e6)", "p.ts:5 reads the wall clock"],
    ["const { now } = Date;", "Math.floor(now() / 1e6)", "p.ts:5 reads the wall clock"],
    ["const day = Date().slice(0, 3);", "day", "p.ts:2 reads the wall clock"],
    ["", "Math.random() < 0.5", "p.ts:5 reads Math.random"],
    ["const coin = Math.random() < 0.5;", "coin", "p.ts:2 reads Math.random"],
    ["let count = 0;", "count++", "keep something in its module"],
  ])("catches %s %s", async (top, value, cause) => {
    const { status, failure } = await check(top, `yield* ${create(value)};`);
    expect(status).toBe("failed");
    expect(failure.message).toContain("mirror created Secret default/a");
    expect(failure.message).toContain(cause);
    expect(failure.differences).toMatchObject([{ path: "metadata.annotations.value" }]);
  });

  test("shows a change that only one run makes", async () => {
    const { failure } = await check("let done;", `if (!done) yield* ${create()}; done = true;`);
    expect(failure.lines).toEqual(["- mirror created Secret default/a", "+ nothing more happened"]);
  });

  test("passes a plugin that only looks, with a warning, and leaves the globals as they were", async () => {
    const before = [Date, Math.random];
    const result = await check("", `Date.now(); yield* ${create("new Date(0) instanceof Date")};`);
    expect(result).toMatchObject({ status: "passed", warnings: [{ message: expect.stringContaining("wall clock") }] });
    expect([Date, Math.random]).toEqual(before);
  });
});

test.each(['context.changes("Secret")', 'context.cache.all("Secret")', 'context.cache.get("Secret", "default/a")'])(
  "a kind's name is not taken for the kind: %s",
  async (read) => {
    const result = await run({ "p.ts": exporting(`controllers: [{ name: "mine", run: (context) => ${read} }],`) });

    expect(told(result)).toMatch(/^p.ts:3: a watch or the cache takes a kind/);
  },
);

test.each([
  ["p.ts", "export const mine ="],
  ["p.js", "exports.mine ="],
])("an extension that %s exports by name is pointed out", async (file, opening) => {
  const text = plugin().replace("export default", opening);
  const result = await run({ [file]: text, "s.yaml": scenario(file) });
  expect(told(result)).toMatch(new RegExp(`^${file}:7: .*"mine" is a named one: add .export default mine`));
});

describe("a real timer", () => {
  const top = 'import { debounceTime, delay, mergeWith, timer } from "rxjs";';
  const before = (operator) => ({ top, run: PIPELINE.replace("workQueue", `${operator}, workQueue`) });

  test.each([
    [before("delay(1e6)"), "RxJS's delay"],
    [before("debounceTime(1e6)"), "debounceTime"],
    [before("mergeWith(timer(1e6))"), "timer, interval"],
    [{ body: "clearTimeout(setTimeout(() => {}));" }, "(setTimeout)"],
    [{ body: `yield* ${create()}; setImmediate(() => {});` }, "(setImmediate)"],
    [{ run: `(clearInterval(setInterval(() => {})), ${PIPELINE})` }, "(setInterval"],
  ])("is warned of by name: %j", async (parts, name) => {
    const real = setTimeout;
    const { warnings } = await run({ "p.ts": plugin(parts) });
    expect(warnings).toEqual([{ object: "the controller mirror", message: expect.stringContaining(name), count: 1 }]);
    expect(setTimeout).toBe(real);
  });

  test("is not what wakeAt sets", async () => {
    const result = await run({ "p.ts": plugin({ body: `yield* api.wakeAt(2e12); yield* ${create()};` }) });
    expect(result).toMatchObject({ status: "passed", warnings: [] });
  });
});

describe("a reconcile that loops until something changes", () => {
  const refused = ["fault: {api: {kind: Secret}}", APPLY, MIRRORED];

  test.each([
    ['while (!(yield* api.get(Secret, { namespace: "default", name: "b" })));', "get of Secret default/b"],
    ["while (true) yield* api.wakeAt(2e12);", "wakeAt(2000000000000)"],
    [`while (true) try { return yield* ${create()}; } catch {}`, "create of Secret default/a"],
    ['while (true) try { yield* api.get("Secret"); } catch {}', "get of"],
  ])("never settles: %s", async (body, repeated) => {
    const result = await run({ "p.ts": plugin({ body }), "s.yaml": scenario("p.ts", refused) });
    expect(result.status).toBe("failed");
    expect(result.failure.message).toContain(
      `never settles: mirror never ends its reconcile of default/a: it repeats the ${repeated}`,
    );
  });

  test("is not one that makes many objects", async () => {
    const body = `for (let i = 0; i < 10_001; i++)
      yield* api.create(Secret, { metadata: { namespace: "default", generateName: "s-" } }, "one more");`;
    const steps = [APPLY, "expect: {kind: Secret, count: 10001}"];
    expect((await run({ "p.ts": plugin({ body }), "s.yaml": scenario("p.ts", steps) })).failure).toBeUndefined();
  });
});

test.each([
  ['yield* api.wakeAt("5s");', "wakeAt takes a time"],
  ["yield* api.wakeAt(undefined);", "wakeAt takes a time"],
  ['yield* api.get(Secret, "default/a");', "api.get takes an address"],
  ['cache.get(Secret, { namespace: "default", name: "a" });', "cache.get takes a key"],
])("an argument that would silently find nothing is refused: %s", async (body, message) => {
  expect(told(await run({ "p.ts": plugin({ body }) }))).toContain(`p.ts:5: ${message}`);
});

test.each([
  ['{ name: "A", namespace: "default" }', 'Invalid: Secret "A" is invalid'],
  ['{ name: "a" }', "namespace"],
])("a write that the server refuses is warned of once: %s", async (metadata, message) => {
  const { warnings } = await run({
    "p.ts": plugin({ body: `yield* api.create(Secret, { metadata: ${metadata} }, "mirror");` }),
    "s.yaml": scenario("p.ts", [APPLY, "advance: 1m", MIRRORED]),
  });
  expect(warnings).toEqual([{ object: "the controller mirror", message: expect.stringContaining(message), count: 1 }]);
});
