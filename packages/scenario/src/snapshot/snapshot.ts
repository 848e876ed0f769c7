import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { StepFailure } from "../errors.ts";
import { readText } from "../files/disk.ts";
import type { StepOf } from "../format/step.ts";
import type { Session } from "../session.ts";
import { SNAPSHOT_FORMAT, SNAPSHOT_HEADER } from "./header.ts";
import { nameTree } from "./name-tree.ts";

const namesIn = (text: string): string[] =>
  text
    .split(/[\r\n]/)
    .map((line) => line.trimEnd())
    .filter((line) => line !== "" && !line.startsWith("#"));

export async function snapshot(step: StepOf<"snapshot">, { world, files, options }: Session): Promise<void> {
  const source = step.source.at("snapshot");
  const file = source.resolve(step.value);
  files.access.admit(options.update ? "write" : "read", file, source);
  const stored = existsSync(file) ? source.blame(() => readText(file)) : undefined;
  const format = stored?.startsWith(SNAPSHOT_HEADER)
    ? Number.parseInt(stored.slice(SNAPSHOT_HEADER.length), 10)
    : SNAPSHOT_FORMAT;
  if (format !== SNAPSHOT_FORMAT)
    throw source.error(`${file} has format ${format}, and this Orrery reads up to ${SNAPSHOT_FORMAT}: upgrade it`);
  if (stored && /^\s*"?(steps|apiVersion)"?:/m.test(stored))
    throw source.error(`${file} is a scenario or a manifest, not a snapshot`);

  const actual = nameTree(step.cluster === undefined ? world.clusters : [world.cluster(step.cluster)]);
  if (stored !== undefined && namesIn(stored).join("\n") === actual.join("\n")) return;
  if (!options.update) {
    if (stored === undefined)
      throw new StepFailure(source, `the snapshot ${file} does not exist; run with --update to write it`);
    const { lineDiff } = await import("./line-diff.ts");
    throw new StepFailure(source, `the names differ from the snapshot ${file}; --update accepts them`, {
      lines: lineDiff(namesIn(stored), actual),
    });
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, [SNAPSHOT_HEADER + SNAPSHOT_FORMAT, ...actual, ""].join("\n"));
  } catch (error) {
    throw source.error(`the snapshot cannot be written: ${(error as Error).message}`);
  }
}
