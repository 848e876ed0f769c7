import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";

const SLOW = 60_000;

const compare = (site, ...rest) => ["names", "compare", "--site", site, "--size", "2000", ...rest];
const causes = ({ counterexamples }) => counterexamples.map(({ cause }) => cause);

async function expectToPass(folder, total) {
  const { status, stdout, stderr } = await folder.orrery("run", ".");
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toContain(`${total} passed`);
}

test.each([
  [
    "propagation.binding",
    "cel:truncate(name, 9)",
    ["equal kinds in different groups", "letter case", '":" against "."', "characters", "length", "truncation"],
  ],
  [
    "propagation.work",
    "cel:sanitize(namespace + '-' + name)",
    ["birthday collision of the hash", "shifted separators"],
  ],
  ["statefulset.claim", "cel:truncate(template + set + string(ordinal), 20)", ["shifted separators", "truncation"]],
])(
  "every counterexample at %s is a scenario that passes",
  async (site, expression, expected) => {
    const folder = new Folder();
    const { status, report } = await folder.json(...compare(site, "--schemes", `upstream,${expression},name-hash`));
    expect(status).toBe(0);
    expect(report.schemes.flatMap(causes)).toEqual(expect.arrayContaining(expected));
    expect(report.schemes[2]).toMatchObject({ collisions: 0, invalid: 0, tooLong: 0, counterexamples: [] });
    expect(report.schemes[2].hash.bits).toBe(48);

    const found = report.schemes.flatMap(({ counterexamples }) => counterexamples);
    found.forEach(({ scenario }, index) => folder.write(`${index}.yaml`, JSON.stringify(scenario)));
    await expectToPass(folder, found.length);
  },
  SLOW,
);

test(
  "each seed finds a Work collision of its own, and the printed scenarios pass",
  async () => {
    const folder = new Folder();
    const print = async (...flags) =>
      (await folder.orrery(...compare("propagation.work", "--schemes", "upstream", ...flags))).stdout;
    const [pretty, markdown] = [await print(), await print("--seed", "2", "--reporter", "markdown")];
    expect(markdown).toContain("| hash | about 32 bits |");
    const [first, second] = [pretty, markdown].map((text) => /of the hash\): (\S+)/.exec(text)[1]);
    expect(first).not.toBe(second);

    const printed = [
      ...pretty.matchAll(/`orrery run`:\n((?: {4}.*\n)+)/g),
      ...markdown.matchAll(/```yaml\n(.*?)```/gs),
    ];
    printed.forEach(([, scenario], index) => folder.write(`${index}.yaml`, scenario));
    await expectToPass(folder, 4);
  },
  SLOW,
);

test("a suffix on a clash trades collisions for a dependence on order and seed", async () => {
  const { report } = await new Folder().json(...compare("propagation.binding"));
  const [upstream, random] = report.schemes;
  expect(upstream).toMatchObject({ renamed: 0, dependsOnOrder: "never", dependsOnSeed: "never", survival: 1 });
  expect(upstream.collisions).toBeGreaterThan(0);
  expect(upstream.hash).toBeUndefined();
  expect(random).toMatchObject({
    collisions: 0,
    renamed: upstream.collisions,
    dependsOnOrder: "on a clash",
    dependsOnSeed: "on a clash",
  });
});

test("the width of an expression's hash is measured, and gives the chance of a collision", async () => {
  const short = (digits) => `cel:sanitize(name) + "-" + truncate(hash([namespace, ",", name]), ${digits})`;
  const { report } = await new Folder().json(...compare("propagation.work", "--schemes", `${short(3)},${short(6)}`));
  expect(report.schemes.map(({ hash }) => hash.bits)).toEqual([12, 24]);
  expect(report.schemes[1].hash.worstChance).toBeCloseTo(0.112, 3);
  expect(report.schemes[1].hash.chance).toBeLessThan(0.02);
  expect(causes(report.schemes[1])).toContain("birthday collision of the hash");
});

test("manifests take the place of the corpus, and a bad one is reported beside the rest", async () => {
  const folder = new Folder({ "bad.yaml": "kind: [" });
  const databases = join(CHECKOUT, "scenarios/statefulsets/two-databases.yaml");
  const { status, stderr, report } = await folder.json(...compare("statefulset.claim", databases, "bad.yaml"));
  expect(report).toMatchObject({ source: "manifests", identities: 2, fleetSize: 2000 });
  expect(report.schemes).toMatchObject([
    { collisions: 1, firstCollision: { name: "data-eu-db-0" } },
    { collisions: 0 },
  ]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("bad.yaml:") });

  const { stderr: refusal } = await folder.orrery(...compare("propagation.work", databases));
  expect(refusal).toContain("the manifests lead to no name at propagation.work");
});

test("another site shows the inputs that break it", async () => {
  const { report } = await new Folder().json(...compare("statefulset.pod"));
  expect(report.schemes[0].counterexamples.map(({ problem, inputs, scenario }) => [problem, inputs, scenario])).toEqual(
    [
      ["invalid", [{ set: "a.b", ordinal: 0 }], undefined],
      ["too-long", [{ set: "x".repeat(62), ordinal: 0 }], undefined],
    ],
  );
});

test("progress goes to standard error", async () => {
  const { stderr, report } = await new Folder().json(...compare("statefulset.pod", "--size", "100000"));
  expect(stderr).toBe("upstream: named 100000 of 100000\n");
  expect(report.identities).toBe(100_000);
});

test("an expression stays text in Markdown", async () => {
  const flags = ["--schemes", "cel:'<b>|```\u001b'", "--reporter", "markdown"];
  const { stdout } = await new Folder().orrery(...compare("statefulset.claim", ...flags));
  expect(stdout).toContain("|  | cel:'\\<b\\>\\|\\`\\`\\`\\\\u001b' |");
  expect(stdout).toContain("\n````yaml\n");
  expect(stdout).not.toContain("\u001b");
});

test.each([
  [["names", "compare"], "compare needs a site"],
  [compare("propagation.bindng"), 'did you mean "propagation.binding"?'],
  [compare("propagation.work", "--schemes", "upstream,namehash"), 'did you mean "name-hash"?'],
  [compare("propagation.work", "--schemes", "cel:name.substring(300)"), "name.substring(300)"],
  [compare("propagation.work", "--size", "0"), "--size takes a whole number from 1 to 5000000"],
])("%j is refused", async (args, message) => {
  expect(await new Folder().orrery(...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
