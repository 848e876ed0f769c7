export interface Condition {
  readonly type: string;
  readonly status: string;
  readonly lastTransitionTime?: string | null;
  readonly reason?: string;
  readonly message?: string;
}

interface HasConditions<C> {
  readonly conditions?: readonly C[] | null;
}

export function conditionOf<C extends Condition>({ conditions }: HasConditions<C>, type: string): C | undefined {
  // Stored lists are frozen, and on those V8's `find`, `some` and `filter` take four times as long as a loop.
  if (conditions) for (const condition of conditions) if (condition.type === type) return condition;
  return undefined;
}

export const isTrue = (status: HasConditions<Condition>, type: string): boolean =>
  conditionOf(status, type)?.status === "True";

export const conditionStatus = (holds: boolean): string => (holds ? "True" : "False");

/** Replaces the condition of the same type where it stands, or appends. Its transition time moves only with its status. */
export function withCondition<C extends Condition>(conditions: readonly C[] = [], next: C): readonly C[] {
  const old = conditionOf({ conditions }, next.type);
  if (!old) return [...conditions, next];
  const merged = old.status === next.status ? { ...next, lastTransitionTime: old.lastTransitionTime } : next;
  return conditions.map((condition) => (condition === old ? merged : condition));
}

export const withoutCondition = <C extends Condition>(conditions: readonly C[] = [], type: string): readonly C[] =>
  conditionOf({ conditions }, type) ? conditions.filter((condition) => condition.type !== type) : conditions;
