import type { LoggedChange } from "@orrery/scenario";
import { columns } from "../terminal.ts";

/** Unless told otherwise, it names clusters only if the changes are in more than one. */
export const changeLines = (
  changes: readonly LoggedChange[],
  namesClusters = changes.some(({ cluster }) => cluster !== changes[0]?.cluster),
): string[] =>
  columns(
    changes.map(({ time, cluster, writer, type, object, reason }) => [
      time,
      ...(namesClusters ? [cluster] : []),
      writer,
      `${type}d ${object}`,
      reason,
    ]),
  );
