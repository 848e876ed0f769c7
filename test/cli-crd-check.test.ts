import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";

const UNIQUE = "self.all(x, self.exists_one(y, x.id == y.id))";

const widgets = ({ list = "description: parts", id = "", rule = UNIQUE } = {}) => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            parts:
              type: array
              ${list}
              items:
                type: object
                required: [id]
                properties:
                  id: {type: string, ${id}}
              x-kubernetes-validations:
                - rule: ${JSON.stringify(rule)}
`;

const pretty = (text: string) => new Folder({ "w.yaml": text }).orrery("crd", "check", "w.yaml");
const json = (text: string) => new Folder({ "w.yaml": text }).json("crd", "check", "w.yaml");

test("a rule that is too dear is refused at its line, and explained", async () => {
  const { status, stdout } = await pretty(widgets());
  expect(status).toBe(1);
  expect(stdout).toContain(
    "w.yaml:25: spec.validation.openAPIV3Schema.properties[parts].x-kubernetes-validations[0].rule",
  );
  expect(stdout).toMatch(/parts +line 16 +unbounded list +the largest maxItems that passes is 5\n/);
  expect(stdout).toMatch(/parts\[\*\]\.id +line 23 +unbounded string/);
  expect(stdout).toContain("It passes with maxLength: 64 on parts[*].id and maxItems: 558 on parts.");
  expect(stdout).toMatch(/x-kubernetes-list-type: map\s+x-kubernetes-list-map-keys: \[id\]/);
  expect(stdout).toMatch(/\/\/ \+listType=map\s+\/\/ \+listMapKey=id/);
});

test("an accepted rule shows its share and its room", async () => {
  const { status, report } = await json(widgets({ list: "maxItems: 558", id: "maxLength: 64" }));
  expect(status).toBe(0);
  expect(report.definitions[0].schemas[0].rules).toMatchObject([
    {
      cost: 9_966_998,
      share: 0.9966998,
      drivers: expect.arrayContaining([{ field: "parts", line: 16, keyword: "maxItems", bound: 558, largest: 558 }]),
    },
  ]);
});

test("a size that no bound can mend is told apart", async () => {
  const { report } = await json(widgets({ rule: "string(size(self)) + 'a' == 'b'" }));
  expect(report.definitions[0].schemas[0].rules).toMatchObject([{ cost: null, hasUnknownSize: true }]);
});

test.each([
  [
    { list: "maxitems: 5", rule: "true" },
    { line: 18, message: "unknown field", hint: 'did you mean "maxItems"?' },
  ],
  [{ list: "maxItems: many" }, { line: 18, message: expect.stringContaining("cannot unmarshal string") }],
  [
    { list: "uniqueItems: true", rule: "true" },
    { line: 18, hint: expect.stringContaining("x-kubernetes-list-type") },
  ],
  [
    { rule: "self.all(x, x.di == 1)" },
    { line: 25, message: expect.stringContaining("<input>:1:14: undefined field 'di'") },
  ],
])("%j is refused with its line", async (change, cause) => {
  const { status, report } = await json(widgets(change));
  expect(status).toBe(1);
  expect(report.definitions[0].causes).toMatchObject([cause]);
});

test("folders are searched, other things are passed over, and a broken file hides nothing", async () => {
  const folder = new Folder({
    "crds/deep/w.yaml": `\uFEFFapiVersion: v1\nkind: ConfigMap\n---\n${widgets({ rule: "true" })}`.replaceAll(
      "\n",
      "\r\n",
    ),
    "crds/values.yaml": "- a list\n",
  });
  const clean = await folder.json("crd", "check", "crds", "crds/deep/w.yaml");
  expect(clean).toMatchObject({ status: 0, report: { accepted: 1, definitions: [{ line: 4 }] } });

  folder.write("crds/broken.yaml", "a: 1\nb: [\n");
  const broken = await folder.json("crd", "check", "crds");
  expect(broken).toMatchObject({ status: 2, report: { accepted: 1, errors: [{ file: "crds/broken.yaml" }] } });
});

test.each([
  [["check", "map.yaml"], "there is no CustomResourceDefinition in map.yaml"],
  [["check", "gone.yaml"], "gone.yaml: it does not exist"],
  [["check"], "orrery crd check config/crd"],
  [["map.yaml"], "orrery crd check config/crd"],
])("crd %j is a wrong call", async (args, message) => {
  const { status, stderr } = await new Folder({ "map.yaml": "apiVersion: v1\nkind: ConfigMap\n" }).orrery(
    "crd",
    ...args,
  );
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});

test("control characters in a rule are shown, not obeyed", async () => {
  const { stdout } = await pretty(widgets({ rule: "size(self) > size('\u001b[2J')" }));
  expect(stdout).toContain("\\u001b[2J");
  expect(stdout).not.toContain("\u001b");
});
