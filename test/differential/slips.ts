// The slips that people make in an object that was valid.
import { isList, isRecord } from "@orrery/model";

export type Choose = <T>(options: readonly T[]) => T;

const TEXTS = [
  "",
  "other",
  "Bad_Name",
  "two words",
  "x".repeat(64),
  "5",
  "150%",
  "-1",
  "1.5Gi",
  "a/b",
  "/a/../b",
  "None",
  "Never",
];
const NUMBERS = [0, 1, 3, -1, 70_000];
const OF_ANY_TYPE = [undefined, undefined, undefined, null, "1", 1, 1.5, true, [], {}];

function pathsIn(value: unknown): string[][] {
  if (!isList(value) && !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => [[key], ...pathsIn(item).map((path) => [key, ...path])]);
}

function nearMisses(value: unknown): readonly unknown[] {
  if (typeof value === "string") return TEXTS;
  if (typeof value === "number") return NUMBERS;
  if (isList(value)) return [[], [...value, value[0]], undefined];
  if (isRecord(value)) return [{}, { ...value, unknown: "x" }, { ...value, "bad key": "x" }, undefined];
  return [!value];
}

/** A copy of the object with one slip, and the slip as a JSON patch. */
export function slipped(valid: object, choose: Choose) {
  const object = JSON.parse(JSON.stringify(valid));
  const path = choose(pathsIn(object));
  const key = path.at(-1) ?? "";
  const parent = path.slice(0, -1).reduce((node, step) => node[step], object);
  const near = nearMisses(parent[key]);
  const value = choose(choose([near, near, OF_ANY_TYPE]));
  if (value === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = value;
  const pointer = path.map((step) => `/${step.replaceAll("/", "~1")}`).join("");
  return { object, patch: [{ op: value === undefined ? "remove" : "replace", path: pointer, value }] };
}
