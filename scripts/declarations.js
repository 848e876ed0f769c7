// The declarations that the library's entry points reach, with no workspace package named in them.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";

const ENTRIES = ["packages/library/src/index.d.ts", "apps/cli/src/vitest.d.ts"];

/** All that public types may use of the workspace. To name anything else would reveal internals, and is an error. */
const STAND_INS = { "@orrery/model": "packages/model/src/index.d.ts", "@orrery/builtins": "builtins.d.ts" };
const BUILTINS = ["kinds", "pod-state"].map((name) => `export * from "./packages/builtins/src/${name}.ts";\n`).join("");

const SPECIFIER = /(?<=\b(?:from |import[ (])")[^"]+(?=")/g;

const root = join(import.meta.dirname, "..");

function fileOf(specifier, importer) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(importer), specifier.replace(/\.ts$/, ".d.ts"));
  if (specifier in STAND_INS) return STAND_INS[specifier];
  throw new Error(`${importer} reveals a type of ${specifier}, which is not installed with the package`);
}

export function writeDeclarations(target) {
  const emitted = mkdtempSync(join(tmpdir(), "orrery-types-"));
  try {
    const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--stripInternal"];
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    // tsc complains of each file whose declarations it cannot write. That matters only for those that are reached.
    const args = [tsc, ...flags, "--rootDir", ".", "--outDir", emitted];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
    writeFileSync(join(emitted, STAND_INS["@orrery/builtins"]), BUILTINS);

    const reached = new Set(ENTRIES);
    for (const file of reached) {
      if (!existsSync(join(emitted, file))) throw new Error(`tsc did not write ${file}:\n${stdout}${stderr}`);
      const text = readFileSync(join(emitted, file), "utf8").replaceAll(SPECIFIER, (specifier) => {
        if (specifier === "rxjs") return specifier;
        const imported = fileOf(specifier, file);
        reached.add(imported);
        return `./${posix.relative(posix.dirname(file), imported).replace(/\.d\.ts$/, ".js")}`;
      });
      mkdirSync(dirname(join(target, file)), { recursive: true });
      writeFileSync(join(target, file), text);
    }
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
