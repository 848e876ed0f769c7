import fc from "fast-check";
import { expect, test } from "vitest";
import recorded from "../../../../test/vectors/go-templates.json" with { type: "json" };
import { TemplateError } from "./error.ts";
import { Template } from "./template.ts";
import { PATCHING, renderValue, templateFault } from "./patching.ts";

const { data, cases } = recorded;

function outcome(template) {
  try {
    return { template, output: new Template(template, PATCHING).render(structuredClone(data)) };
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    return { template, error: error.message };
  }
}

test.each(cases)("as Go does: $template", (expected) => {
  expect(outcome(expected.template)).toEqual(expected);
});

test.each([
  ["{{ .on }}\n", true],
  ["1.30", 1.3],
  ["", null],
  ["# note\n---\na: {{ .three }}\n---\nb: 1", { a: 3 }],
  ["{{ range .zones -}}\r\n- {{ . }}\r\n{{ end }}", ["a", "b", "c"]],
  ["{{ toJson .labels }}", data.labels],
])("the output of %j is read as YAML", (template, value) => {
  expect(renderValue(template, data)).toEqual(value);
});

test.each(["toYaml", "randAlpha", "now"])("%s is refused by name, even where it would not run", (name) => {
  expect(templateFault(`\n{{ if false }}{{ ${name} }}{{ end }}`)).toBe(
    `template: tpl:2: function "${name}" not defined`,
  );
});

test.each([
  ["{{ range 9999999999 }}{{ end }}", "steps"],
  ["{{ $a := list }}{{ range 60 }}{{ $a = list $a $a }}{{ end }}", "steps"],
  ["{{ range 9999 }}{{ repeat 999 `x` }}{{ end }}", "longer than"],
  ["{{ printf `%9999999999d` 1 }}", "longer than"],
  ["{{ $d := dict }}{{ set $d `self` $d }}", "nests"],
  ["{{ define `a` }}{{ template `a` }}{{ end }}{{ template `a` }}", "depth"],
  [`{{ ${"(".repeat(5000)} }}`, "nests"],
  ["a: [", "failed to unmarshal"],
])("bad template %# is stopped", (template, cause) => {
  expect(() => renderValue(template, data)).toThrow(cause);
});

test("a template cannot change the variables of the next", () => {
  renderValue("{{ $_ := set .labels `tier` `db` }}", data);
  expect(data.labels.tier).toBe("web");
});

test("any template gives a value or a TemplateError", () => {
  const operand = fc.constantFrom(
    ...Object.keys(data).map((key) => `.${key}`),
    ...'. $ .no nil 0 -1 2 1.5 "" "(" "%5.2f"'.split(" "),
  );
  const call = fc
    .tuple(fc.constantFrom(...Object.keys(PATCHING.functions)), fc.array(operand, { maxLength: 3 }))
    .map(([name, args]) => `{{ ${name} ${args.join(" ")} }}`);
  const damaged = fc
    .tuple(fc.constantFrom(...cases), fc.nat(80), fc.nat(5), fc.string({ maxLength: 2 }))
    .map(([{ template }, at, cut, put]) => template.slice(0, at) + put + template.slice(at + cut));
  const property = fc.property(fc.oneof(call, damaged), (template) => {
    let fault = new TemplateError();
    try {
      renderValue(template, data);
    } catch (error) {
      fault = error;
    }
    expect(fault).toBeInstanceOf(TemplateError);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("a version constraint may have 256 characters", () => {
  const comparing = (length) => `{{ semverCompare "${">=1.0".padEnd(length)}" "1.2.0" }}`;
  expect(renderValue(comparing(256), data)).toBe(true);
  expect(() => renderValue(comparing(257), data)).toThrow("improper constraint");
});
