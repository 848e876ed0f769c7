import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse, relative, sep } from "node:path";
import { identityOf, looksLikeFinding, type SavedFinding, writeFinding } from "@orrery/lab";
import { InputError } from "@orrery/model";
import type { Entry } from "@orrery/scenario";
import { checkOutputPath } from "../paths.ts";
import type { Found } from "./sweep.ts";

/** Where findings go that `--out` does not name. A search for scenarios passes over it. */
const STORE = ".orrery";

/** `--out *.yaml` must not cost a scenario. */
export function checkOutFile(file: string): void {
  checkOutputPath("--out", file, "finding.json");
  if (existsSync(file) && statSync(file).size > 0 && !looksLikeFinding(readFileSync(file, "utf8")))
    throw new InputError(`--out would overwrite ${file}, which is not a finding; name a file such as finding.json`);
}

export interface Keeping {
  readonly naming: SavedFinding["naming"];
  readonly out: string | undefined;
  readonly isSmallest: boolean;
}

/** Returns the file. Unless `--out` names it, its content does, so that no finding replaces another. */
export function saveFinding(entry: Entry, found: Found, { naming, out, isSmallest }: Keeping): string {
  const { plan, story, history, result } = found;
  const { seed = 1, failure } = result;
  if (!failure) throw new InputError("it did not fail a second time; `orrery run --check-determinism` may tell why");
  const named = isSmallest ? out : undefined;
  const folder = named === undefined ? join(dirname(out ?? "."), STORE) : dirname(named);
  const scenario = { file: relative(folder, entry.file).replaceAll(sep, "/"), ...identityOf(entry) };
  const text = writeFinding({ scenario, seed, naming, story, failure, plan, history });
  const file = named ?? join(folder, `${parse(entry.file).name}-${hash("sha256", text).slice(0, 8)}.json`);
  if (named === undefined && mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, ".gitignore"), "*\n");
  writeFileSync(file, text);
  return file;
}
