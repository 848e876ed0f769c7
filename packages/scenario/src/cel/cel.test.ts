import { describe, expect, test } from "vitest";
import { configMap, fails, isRefused, passes, run, steps, WEB } from "../../test/harness.ts";

const cel = (text) => `cel: ${JSON.stringify(text)}`;
const scale = (replicas) => `scale: {kind: Deployment, name: web, replicas: ${replicas}}`;
const TWO_CLUSTERS = "clusters: {a: {nodes: 1}, b: {nodes: 2}}\n";

describe("expect", () => {
  test("each selected object is self, and whole numbers are ints", () =>
    passes(
      steps(WEB, `expect: {kind: Deployment, ${cel("self.spec.replicas / 2 == 1 && self.kind == 'Deployment'")}}`),
    ));

  test("one object for which it is false is enough, and is named", async () => {
    const text = steps(`expect: {kind: Node, ${cel("self.metadata.name != 'node-2'")}}`);
    const failure = await fails(text, "is false for Node node-2");
    expect(failure).toMatchObject({ line: 2, values: ['self.metadata.name is "node-2"'] });
  });

  test("at least one object must be selected", () => fails(steps(`expect: {kind: Pod, ${cel("true")}}`), "found none"));

  test("objects lists all namespaces, of the step's cluster or of a named one", () =>
    passes(
      TWO_CLUSTERS +
        steps(
          `apply: [${configMap("x", "", "namespace: kube-system")}, ${configMap("x")}]`,
          `expect: {${cel("objects('cm').filter(c, c.metadata.name == 'x').size() == 2")}}`,
          `expect: {${cel("size(objects('Node')) == 1 && size(objects('nodes', 'b')) == 2")}}`,
          `{cluster: b, expect: {${cel("size(objects('Node')) == 2")}}}`,
          `expect: {cluster: b, ${cel("['a', 'b'].map(c, size(objects('Node', c))) == [1, 2]")}}`,
        ),
    ));

  test("Kubernetes' libraries are there, and a list may mix types", () =>
    passes(steps(`expect: {kind: Node, ${cel("quantity(self.status.capacity.cpu).asInteger() in [self.kind, 64]")}}`)));

  test("within waits, also through an error", () =>
    passes(
      `pods: [{startAfter: 5s}]\n${steps(WEB, `expect: {within: 1m, ${cel("objects('deploy')[0].status.readyReplicas == 3")}}`)}`,
    ));

  test("with changes, self is each entry", () =>
    fails(
      steps(WEB, scale(5), scale(3), `expect: {kind: deploy, changes: update, ${cel("self.spec.replicas == 3")}}`),
      "is false",
    ));

  test.each([
    ["self.spec.nothing == 1", "fails (no such key: nothing)"],
    ["self.spec.replicas", "gives a value of type int"],
  ])("%s fails", (text, message) => fails(steps(WEB, `expect: {kind: Deployment, ${cel(text)}}`), message));

  test("the API server's budget does not apply, but a far larger limit does", async () => {
    const text = (length) =>
      steps(
        `create: ${configMap("big", `data: {s: ${"a".repeat(length)}}`)}`,
        `expect: {kind: cm, name: big, ${cel("self.data.s.contains(self.data.s)")}}`,
      );
    await passes(text(100_000));
    await fails(text(200_000), "past the cost limit of 200000000");
  });
});

test.each([
  ["self.spec.replicas == 3 && self.spec.replicas + 1 > 9 && false", ["self.spec.replicas + 1 is 4"]],
  [
    "has(self.spec.paused) || !(self.kind in ['Deployment'])",
    ["has(self.spec.paused) is false", 'self.kind is "Deployment"'],
  ],
  ["objects('Node').all(n, n.metadata.name < 'node-3')", ["n is Node node-3", 'n.metadata.name is "node-3"']],
  ["self.metadata.labels.x == 'y'", [expect.stringMatching(/^self.metadata is \{/)]],
  ["objects('Node').exists(n, n.kind == 'x')", ['objects("Node") is [Node node-1, Node node-2, Node node-3]']],
  ["size(objects('Job')) > 0", ['size(objects("Job")) is 0', 'objects("Job") is []']],
  [
    "self.kind == 'x' ? true : self.spec['replicas'] < 2.0",
    ['self.kind is "Deployment"', 'self.spec["replicas"] is 3'],
  ],
  ["quantity(string(self.spec.replicas)) == quantity('1')", ['string(self.spec.replicas) is "3"']],
  ["self.spec.?paused.orValue(false)", ["self.spec.?paused.orValue(false) is false"]],
])("a failure of %s shows the parts that decided it", async (text, values) => {
  expect((await fails(steps(WEB, `expect: {kind: Deployment, ${cel(text)}}`), "cel `")).values).toEqual(values);
});

describe("always", () => {
  test("sees a state that lasts for one change", () =>
    fails(steps(`always: {kind: Pod, ${cel("has(self.spec.nodeName)")}}`, WEB), "after the create of Pod"));

  test("without a target, follows what objects lists", async () => {
    const check = `always: {${cel("size(objects('Pod')) <= 3")}}`;
    await passes(steps(check, WEB));
    const failure = await fails(steps(check, WEB, scale(9)), "always is broken after the create of Pod");
    expect(failure.values[0]).toBe('size(objects("Pod")) is 4');
  });

  test("sees an update of a listed object", () =>
    fails(
      steps(WEB, `always: {${cel("objects('deploy')[0].spec.replicas < 5")}}`, scale(4), scale(5)),
      "after the update",
    ));

  test("follows a list that an evaluation reaches only later", () =>
    fails(
      TWO_CLUSTERS +
        steps(
          `always: {${cel("objects('Pod').all(p, size(objects('Pod', ['b'][0])) == 0)")}}`,
          WEB,
          `{cluster: b, ${WEB}}`,
        ),
      "always is broken",
    ));

  test("with a target, tries objects that have not changed when a listed one does", () =>
    fails(
      steps(
        `always: {kind: Node, ${cel("!objects('cm').exists(c, c.metadata.name == self.metadata.name)")}}`,
        `create: ${configMap("node-2")}`,
      ),
      "is false for Node node-2",
    ));

  test("must hold at once", () => fails(steps(`always: {${cel("size(objects('Node')) == 0")}}`), "always is broken:"));

  test("fails if it never met an object", () =>
    fails(steps(`always: {kind: Job, ${cel("true")}}`, WEB), "its cel was never tried"));

  test("an unknown kind that shows only during a controller's write is the scenario's error", () =>
    isRefused(steps(`always: {kind: Pod, ${cel("size(objects(self.kind + 'x')) == 0")}}`, WEB), "Podx"));
});

describe("remember", () => {
  const remember = "remember: {kind: Deployment, as: before}";

  test("keeps the objects as they were, until the name is used again", () =>
    passes(
      steps(
        WEB,
        remember,
        `always: {kind: Deployment, ${cel("before[0].spec.replicas == 3")}}`,
        scale(5),
        `expect: {kind: Deployment, ${cel("self.spec.replicas == before[0].spec.replicas + 2")}}`,
        remember,
        scale(1),
        `expect: {${cel("before[0].spec.replicas == 5")}}`,
      ),
    ));

  test("may keep nothing", () => passes(steps(remember, `expect: {${cel("before == []")}}`)));

  test("takes the round of a repeat", () =>
    passes(steps('{repeat: 2, remember: {kind: Node, as: "n${i}"}}', `expect: {${cel("n0 == n1")}}`)));
});

test.each([
  [`expect: {${cel("1 +")}}`, "cel: at 1:4: Syntax error"],
  [`always: {kind: Pod, ${cel("self.a == nope")}}`, "cel: at 1:11: undeclared reference to 'nope'"],
  [`expect: {${cel("self.a")}}`, "Only a check with a `kind` has `self`"],
  [`expect: {${cel("1 + 1")}}`, "is of type int"],
  [`expect: {${cel("later == []")}}`, "undeclared reference to 'later'"],
  [`expect: {${cel("true")}, count: 1}`, "needs a `kind`"],
  ["remember: {kind: Pod, as: my-pods}", "only letters, digits and _"],
  ["remember: {kind: Pod, as: self}", "means something else"],
  ["remember: {kind: Pod, as: a, limit: 1}", "only writes take a limit"],
])("%s is refused before any step runs", async (step, message) => {
  const failure = await isRefused(steps(WEB, step, "remember: {kind: Pod, as: later}"), message);
  expect(failure).toMatchObject({ line: 3, step: undefined });
});

test.each(["objects('Pud')", "objects('Pod', 'nowhere')"])(
  "%s is an error even if it is never reached",
  async (call) => {
    expect(await run(steps(`expect: {${cel(`true || ${call} == []`)}}`))).toMatchObject({
      status: "error",
      failure: { line: 2 },
    });
  },
);
