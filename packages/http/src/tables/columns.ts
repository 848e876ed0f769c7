// The words in which the tables of the built-in kinds are written.
import type { Column } from "@orrery/apiserver";
import { formatSelector, type KubeObject, type Labels, type LabelSelector, since } from "@orrery/model";

export const NONE = "<none>";
export const UNKNOWN = "<unknown>";
export const UNSET = "<unset>";

const columnOf =
  (type: Column["type"]) =>
  <T extends KubeObject>(name: string, description: string, cell: Column<T>["cell"]): Column<T> => ({
    name,
    type,
    description,
    cell,
  });

/** The declared type need not be that of the cells: upstream calls many a column of numbers a string. */
export const text = columnOf("string");
export const integer = columnOf("integer");
export const flag = columnOf("boolean");

export const wide = <T extends KubeObject>(column: Column<T>): Column<T> => ({ ...column, priority: 1 });

export const name: Column = {
  ...text("Name", "The object's name.", ({ metadata }) => metadata.name),
  format: "name",
};

export const age = text("Age", "Time since creation.", ({ metadata }, now) => since(metadata.creationTimestamp, now));

export const createdAt = columnOf("date")("Created At", "When it was created.", (it) => it.metadata.creationTimestamp);

/** The columns of one kind. */
export const table = <T extends KubeObject>(...columns: Column<T>[]): readonly Column<T>[] => columns;

/** The usual frame: Name, the kind's own columns, Age, and then those that are wide. */
export function framed<T extends KubeObject>(...columns: Column<T>[]): readonly Column<T>[] {
  return [name, ...columns.filter(({ priority }) => !priority), age, ...columns.filter(({ priority }) => priority)];
}

export const count = (items: object | null | undefined): number => Object.keys(items ?? {}).length;

export const selectorText = (selector: LabelSelector | null | undefined): string =>
  formatSelector(selector ?? {}) || NONE;

export const labelsText = (matchLabels: Labels | undefined): string => selectorText({ matchLabels });

/** `a,b,c + 2 more...` */
export function firstThree(items: readonly string[]): string {
  const shown = items.slice(0, 3).join(",");
  return items.length > 3 ? `${shown} + ${items.length - 3} more...` : shown;
}

export const sortedSet = (items: readonly string[]): string[] => [...new Set(items)].filter(Boolean).toSorted();
