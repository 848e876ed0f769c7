import { basename, dirname, join } from "node:path";
import { InputError, isRecord } from "@orrery/model";
import { discover, type Entry } from "../files/discover.ts";
import { contentsOf, isFolder } from "../files/disk.ts";

export interface ShippedLesson {
  /** The name of its file, without `.yaml`. */
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  readonly entry: Entry;
}

/** It lies in the package's root, which is one folder above the bundle and more above this source. */
export function lessonsFolder(from = import.meta.dirname): string {
  const folder = join(from, "scenarios", "lessons");
  if (isFolder(folder)) return folder;
  if (dirname(from) === from) throw new InputError("this copy of Orrery has no scenarios/lessons; install it again");
  return lessonsFolder(dirname(from));
}

/** The lessons that come with Orrery, in the order in which they are taught. */
export function shippedLessons(): ShippedLesson[] {
  const folder = lessonsFolder();
  const files = contentsOf(folder).filter(({ name }) => /^\d+-.*\.yaml$/.test(name));
  return discover(files.map(({ name }) => join(folder, name))).map((entry) => {
    const id = basename(entry.file, ".yaml");
    const { document } = entry;
    const { description } = document instanceof Error || !isRecord(document.value) ? {} : document.value;
    return {
      id,
      title: entry.name ?? id,
      description: typeof description === "string" ? description : undefined,
      entry,
    };
  });
}
