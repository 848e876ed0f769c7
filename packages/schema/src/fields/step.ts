import {
  compareText,
  type Field,
  fieldOf,
  goPrint,
  goQuote,
  isList,
  isRecord,
  type JsonRecord,
  type ListSchema,
  MAX_DEPTH,
  nestsDeeperThan,
  own,
  withSortedKeys,
  zeroValue,
} from "@orrery/model";

/** One step into a value, as FieldsV1 writes it: `f:name`, `k:{"port":80}`, `v:"a"` or `i:0`. */
export type Step = string;

const SORTS = "fkvi";

const argumentOf = (step: Step): unknown => JSON.parse(step.slice(2));

const defaultOf = (field: Field | undefined): unknown =>
  field?.fallback ?? (field?.zeroIsAbsent ? zeroValue(field.schema) : undefined);

/** The values that tell an item of a keyed list from the others. A key that is left out counts as its default. */
export function keyOfItem(item: unknown, { keys = [], items }: ListSchema): [string, unknown][] {
  return keys.toSorted().flatMap((key) => {
    const given = isRecord(item) ? own(item, key) : undefined;
    const value = given === undefined ? defaultOf(fieldOf(items, key)) : given;
    return value === undefined ? [] : [[key, value]];
  });
}

export const stepToItem = (item: unknown, list: ListSchema): Step =>
  list.keys ? `k:${JSON.stringify(Object.fromEntries(keyOfItem(item, list)))}` : `v:${JSON.stringify(item)}`;

/** Undefined for a sort of step that a later Kubernetes may bring. Throws a SyntaxError for what is no step. */
export function canonicalStep(written: string): Step | undefined {
  const [sort = "", colon] = written;
  if (colon !== ":") throw new SyntaxError(`missing colon: ${written}`);
  if (!SORTS.includes(sort)) return undefined;
  if (sort === "f") return written;
  const argument = argumentOf(written);
  const fits = sort === "v" || (sort === "k" ? isRecord(argument) : Number.isInteger(argument));
  if (!fits || nestsDeeperThan(argument, MAX_DEPTH)) throw new SyntaxError(`not a step: ${written}`);
  return `${sort}:${JSON.stringify(withSortedKeys(argument))}`;
}

function show(value: unknown): string {
  if (isList(value)) return `[${value.map(show).join(",")}]`;
  if (isRecord(value)) return pairsOf(value).join("");
  return typeof value === "string" ? goQuote(value) : value === null ? "null" : goPrint(value);
}

const pairsOf = (record: JsonRecord): string[] => Object.entries(record).map(([key, value]) => `${key}=${show(value)}`);

/** A step as messages show it: `.spec`, `[name="app"]`, `[="a"]`. */
export function describeStep(step: Step): string {
  if (step.startsWith("f")) return `.${step.slice(2)}`;
  const argument = argumentOf(step);
  if (step.startsWith("v")) return `[=${show(argument)}]`;
  if (!isRecord(argument)) return `[${show(argument)}]`;
  return `[${pairsOf(argument).join(",")}]`;
}

/** Orders steps by what they mean, so that port 80 comes before port 443. */
export function compareSteps(a: Step, b: Step): number {
  if (a[0] !== b[0] || a.startsWith("f")) return compareText(a, b);
  const parts = (argument: unknown) => (isRecord(argument) ? Object.entries(argument).flat() : [argument]);
  const [left, right] = [parts(argumentOf(a)), parts(argumentOf(b))];
  for (const [index, one] of left.entries()) {
    const other = right[index] ?? "";
    const bothNumbers = typeof one === "number" && typeof other === "number";
    const order = bothNumbers ? one - other : compareText(goPrint(one), goPrint(other));
    if (order !== 0) return order;
  }
  return left.length - right.length;
}
