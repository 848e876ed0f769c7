// Writes docs/scenario.schema.json: the schema that the built command's `init` puts beside a first scenario.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "orrery-"));
try {
  execFileSync(process.execPath, [join(root, "bin/orrery.js"), "init", scratch]);
  copyFileSync(join(scratch, "orrery.schema.json"), join(root, "docs/scenario.schema.json"));
} finally {
  rmSync(scratch, { recursive: true });
}
