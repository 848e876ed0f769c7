import { counted, InputError } from "@orrery/model";
import { discover, type Entry } from "@orrery/scenario";
import { placesIn, type Shard } from "../shard.ts";

export function scenariosIn(paths: readonly string[], grep: string | undefined): Entry[] {
  const found = discover(paths);
  if (found.length === 0)
    throw new InputError(`there is no scenario in ${paths.join(", ")}; \`orrery init\` writes a first one`);
  // What cannot be read may be the very scenario that is asked for, so it stays in.
  const matching = found.filter(({ name, document }) => document instanceof Error || (name ?? "").includes(grep ?? ""));
  if (matching.length === 0)
    throw new InputError(
      `no scenario has ${JSON.stringify(grep)} in its name; --grep takes plain text, and case counts`,
    );
  return matching;
}

export function shareOf(shard: Shard, entries: readonly Entry[]): Entry[] {
  const mine = [...placesIn(shard, entries.length)].flatMap((place) => entries[place] ?? []);
  if (mine.length === 0)
    throw new InputError(
      `shard ${shard.index}/${shard.count} is empty: the suite has only ${counted(entries.length, "scenario")}`,
    );
  return mine;
}
