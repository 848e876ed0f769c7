import { compareText, isRecord, type JsonRecord, type KubeObject } from "@orrery/model";

/** What one member says of its copy of a template. Without a status, it has not said anything yet. */
export interface Report<Status = JsonRecord> {
  readonly clusterName: string;
  readonly status?: Status;
}

/** How the status of one kind travels from the members to the template. */
export interface StatusRule<T extends KubeObject = KubeObject> {
  /** What a member reports. By default, its whole status. */
  reflect?(object: T): JsonRecord;
  /** By default, an object is healthy. */
  isHealthy?(object: T): boolean;
  /** The template's new status. By default, and on undefined, it stays as it is. */
  summarize?(template: T, reports: readonly Report<Partial<T["status"]>>[], now: string): object | undefined;
}

export const statusOf = ({ status }: KubeObject): JsonRecord => (isRecord(status) ? status : {});

/** Those of the fields that are set and not zero. */
export const picked = (status: JsonRecord, fields: readonly string[]): JsonRecord =>
  Object.fromEntries(fields.filter((field) => status[field]).map((field) => [field, status[field]]));

export function sums<Field extends string>(
  reports: readonly Report<Partial<Record<NoInfer<Field>, unknown>>>[],
  fields: readonly Field[],
): Record<Field, number> {
  const total = (field: Field) => reports.reduce((sum, { status }) => sum + Number(status?.[field] ?? 0), 0);
  return Object.fromEntries(fields.map((field) => [field, total(field)])) as Record<Field, number>;
}

/** The times that the members give for one field, the earliest first. */
export const times = <Field extends string>(
  reports: readonly Report<Partial<Record<NoInfer<Field>, string | null>>>[],
  field: Field,
): string[] => reports.flatMap(({ status }) => status?.[field] ?? []).toSorted(compareText);

/** The first of these phases that any copy is in. A copy that has not reported is Pending. */
export function worstPhase(reports: readonly Report<{ readonly phase?: string }>[], order: readonly string[]): string {
  const phases = new Set(reports.map(({ status }) => status?.phase ?? "Pending"));
  return order.find((phase) => phases.has(phase)) ?? "Pending";
}
