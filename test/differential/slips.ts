// What people do to an object that was valid: they make a slip in it, or send only a part of it.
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
  if (typeof value === "string") return [...TEXTS, value.toLowerCase(), value.toUpperCase()];
  if (typeof value === "number") return NUMBERS;
  if (isList(value)) return [[], [...value, value[0]], value.toReversed(), undefined];
  if (isRecord(value)) return [{}, { ...value, unknown: "x" }, { ...value, "bad key": "x" }, undefined];
  return [!value];
}

const pointerTo = (path: string[]) => path.map((step) => `/${step.replaceAll("/", "~1")}`).join("");
const valueIn = (object: object, path: string[]) => path.reduce((node, step) => node[step], object);

/** A copy of the object with one slip, and the slip as a JSON patch. */
export function slipped(valid: object, choose: Choose) {
  const object = JSON.parse(JSON.stringify(valid));
  const path = choose(pathsIn(object));
  const key = path[path.length - 1];
  const parent = valueIn(object, path.slice(0, -1));
  const near = nearMisses(parent[key]);
  const value = choose(choose([near, near, OF_ANY_TYPE]));
  if (value === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = value;
  return { object, patch: [{ op: value === undefined ? "remove" : "replace", path: pointerTo(path), value }] };
}

/** One branch of the object. An item of a list keeps its name, by which most lists are merged. */
export function partOf(valid: object, choose: Choose): object {
  function branch(node, [key, ...rest]: string[]) {
    if (key === undefined) return node;
    const inner = branch(node[key], rest);
    if (!isList(node)) return { [key]: inner };
    return [isRecord(inner) ? { name: node[key].name, ...inner } : inner];
  }
  return branch(valid, choose(pathsIn(valid)));
}

/** A JSON patch that puts a part of the object in place, or moves it, perhaps after a test. */
export function operationsFrom(valid: object, choose: Choose): object[] {
  const steps = choose(pathsIn(valid));
  const [path, value] = [pointerTo(steps), valueIn(valid, steps)];
  return choose([
    [{ op: "add", path: path.replace(/\d+$/, choose(["-", "0"])), value }],
    [
      { op: "test", path, value },
      { op: "remove", path },
    ],
    [{ op: choose(["copy", "move"]), from: path, path: "/metadata/annotations/kept" }],
  ]);
}
