import type { LoggedChange } from "@orrery/scenario";
import { columns } from "../terminal.ts";

export const changeLines = (changes: readonly LoggedChange[]): string[] =>
  columns(changes.map(({ time, writer, type, object, reason }) => [time, writer, `${type}d ${object}`, reason]));
