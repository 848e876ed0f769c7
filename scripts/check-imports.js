// Fails if a package imports from its own row or one above it, or reaches past another's entry point.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

/** From the bottom up. docs/architecture.md says what each is for. */
const ROWS = [
  ["packages/kernel", "packages/model", "packages/ui-protocol"],
  ["packages/store", "packages/schema", "packages/cel", "packages/yaml"],
  ["packages/apiserver", "packages/naming"],
  ["packages/runtime", "packages/builtins"],
  ["packages/crd"],
  ["packages/lifecycle", "packages/workloads"],
  ["packages/cron", "packages/propagation"],
  ["packages/topology"],
  ["packages/world", "packages/history"],
  ["packages/scenario"],
  ["packages/http", "packages/lab", "packages/library"],
  ["packages/ui-server"],
  ["apps/cli", "apps/ui"],
];

const SPECIFIER = /\b(?:from |import[\s(]+)["']([^"'\n]+)["']/g;

const root = resolve(process.argv[2] ?? join(import.meta.dirname, ".."));
const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));

function faultOf(specifier, file, folder) {
  if (specifier.startsWith(".")) {
    const target = relative(root, resolve(dirname(file), specifier));
    return target.startsWith(join(folder, "/")) || target === "package.json" ? undefined : "leaves its package";
  }
  const [scope, name, ...inner] = specifier.split("/");
  if (scope !== "@orrery") return undefined;
  if (inner.length > 0) return "reaches past the package's index.ts";
  const row = rowOf(`packages/${name}`);
  return row >= 0 && row < rowOf(folder) ? undefined : "is not from a lower row";
}

function* faultsIn(folder) {
  if (rowOf(folder) < 0) yield `${folder} has no row in scripts/check-imports.js`;
  for (const name of readdirSync(join(root, folder, "src"), { recursive: true })) {
    if (!/\.tsx?$/.test(name) || name.endsWith(".test.ts")) continue;
    const file = join(root, folder, "src", name);
    for (const [, specifier] of readFileSync(file, "utf8").matchAll(SPECIFIER)) {
      const fault = faultOf(specifier, file, folder);
      if (fault) yield `${relative(root, file)}: ${specifier} ${fault}`;
    }
  }
}

const folders = ["packages", "apps"]
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "src")));
const faults = folders.flatMap((folder) => [...faultsIn(folder)]);
console.log(faults.length > 0 ? faults.join("\n") : `The imports of ${folders.length} packages all point downwards.`);
process.exitCode = faults.length > 0 ? 1 : 0;
