// Writes packages/builtins/src/generated from a real kube-apiserver: `npm run generate`.
// With --check it writes nothing, and fails if the committed files are out of date.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readGoStructs } from "./go-types.js";
import { buildTable, printTable } from "./table.js";
import { printInterfaces } from "./typescript.js";

const root = join(import.meta.dirname, "../..");
const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28 }).trim();
const controlPlane = (...args) => run(join(root, "test/reference/control-plane"), ...args);

function askServer(bin, kubeconfig) {
  const get = (path) => JSON.parse(run(join(bin, "kubectl"), "--kubeconfig", kubeconfig, "get", "--raw", path));
  const groupVersions = [
    { group: "", version: "v1", path: "api/v1" },
    ...get("/apis").groups.flatMap(({ name, versions }) =>
      versions.map(({ version }) => ({ group: name, version, path: `apis/${name}/${version}` })),
    ),
  ];
  return {
    schemas: Object.assign({}, ...groupVersions.map(({ path }) => get(`/openapi/v3/${path}`).components.schemas)),
    resourceLists: groupVersions.map(({ group, version, path }) => ({
      group,
      version,
      resources: get(`/${path}`).resources,
    })),
  };
}

const bin = controlPlane("bin");
const folder = mkdtempSync(join(tmpdir(), "orrery-type-table-"));
try {
  const served = askServer(bin, controlPlane("up", folder));
  const table = buildTable({ goStructs: readGoStructs(join(bin, "kube-apiserver")), ...served });
  const files = { "type-table.json": printTable(table), "types.ts": printInterfaces(table) };
  for (const [name, text] of Object.entries(files)) {
    const path = join(root, "packages/builtins/src/generated", name);
    if (!process.argv.includes("--check")) writeFileSync(path, text);
    else if (readFileSync(path, "utf8") !== text) throw new Error(`${name} is out of date: run npm run generate`);
  }
} finally {
  controlPlane("down", folder);
  rmSync(folder, { recursive: true });
}
