import { type Cost, explainCost, type JsonSchema, type ListTypeAdvice, type RuleCost } from "@orrery/crd";
import { equal } from "@orrery/model";
import type { Manifest } from "@orrery/scenario";
import { describedBy, pathOf } from "./places.ts";
import type { Bound, Driver, ListType, RuleReport, SchemaReport, Spending } from "./report.ts";

export interface Version {
  readonly name?: string;
  readonly schema?: { readonly openAPIV3Schema?: JsonSchema };
}

type Locate = (path: string) => { readonly field: string; readonly line: number };

const spending = ({ cost, budget }: Cost): Spending =>
  cost === undefined ? { cost: null, budget, share: null } : { cost, budget, share: cost / budget };

/** Quotes keep a key such as `on` or `y` from being read as a boolean. */
const yamlWord = (word: string) =>
  /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z_][\w-]*$/i.test(word) ? word : JSON.stringify(word);

function listTypeOf({ path, ...advice }: ListTypeAdvice, locate: Locate): ListType {
  const { listType, keys } = advice;
  return {
    ...locate(path),
    ...advice,
    yaml: [
      `x-kubernetes-list-type: ${listType}`,
      ...(keys.length > 0 ? [`x-kubernetes-list-map-keys: [${keys.map(yamlWord).join(", ")}]`] : []),
    ],
    markers: [`// +listType=${listType}`, ...keys.map((key) => `// +listMapKey=${key}`)],
  };
}

function ruleReport(rule: RuleCost, locate: Locate): RuleReport {
  const boundOf = ({ path, keyword, bound }: RuleCost["together"][number]): Bound => ({
    ...locate(path),
    keyword,
    bound: bound ?? null,
  });
  return {
    kind: rule.kind,
    expression: rule.expression,
    field: describedBy(rule.nodePath),
    line: locate(rule.path).line,
    ...spending(rule),
    cardinality: rule.cardinality,
    drivers: rule.drivers
      .map((driver): Driver => ({
        ...boundOf(driver),
        largest: driver.largest === Infinity ? "any" : (driver.largest ?? null),
      }))
      .toSorted((a, b) => a.line - b.line),
    passesWith: rule.together.map(boundOf),
    hasUnknownSize: rule.hasUnknownSize,
    instead: rule.advice && listTypeOf(rule.advice, locate),
  };
}

/** One report for each different schema that has rules. */
export function schemaReports(versions: readonly Version[], { source }: Manifest): SchemaReport[] {
  const locate: Locate = (path) => ({ field: describedBy(path), line: source.at(...pathOf(path)).line });
  return versions.flatMap((version, index) => {
    const schema = version.schema?.openAPIV3Schema;
    const sharing = versions.filter((other) => equal(other.schema, version.schema));
    if (!schema || sharing[0] !== version) return [];
    const cost = explainCost(schema, `spec.versions[${index}].schema.openAPIV3Schema`);
    const rules = cost.rules.map((rule) => ruleReport(rule, locate)).toSorted((a, b) => a.line - b.line);
    return rules.length === 0 ? [] : { versions: sharing.map(({ name = "" }) => name), ...spending(cost), rules };
  });
}
