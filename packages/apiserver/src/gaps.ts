import { isList, isRecord, type KubeObject } from "@orrery/model";
import type { AdmissionRequest } from "./admission.ts";

/** A field that is stored and has no effect here, with what happens instead. */
export interface Gap {
  /** Dotted. It passes through lists. */
  readonly field: string;
  readonly instead: string;
  /** The values that ask for nothing more than is simulated. */
  readonly except?: readonly unknown[];
}

function valuesAt(value: unknown, [step, ...rest]: readonly string[]): unknown[] {
  if (step === undefined) return value === undefined ? [] : [value];
  return (isList(value) ? value : [value]).flatMap((item) => (isRecord(item) ? valuesAt(item[step], rest) : []));
}

const gapsIn = (object: KubeObject | undefined, gaps: readonly Gap[]): string[] =>
  gaps.flatMap(({ field, instead, except }) =>
    valuesAt(object, field.split("."))
      .filter((value) => !except?.includes(value))
      .map((value) => `${field}${except ? `: ${String(value)}` : ""} is not simulated: ${instead}`),
  );

/** Tells of each gap that the request is the first to ask for. */
export function warnOfGaps(gaps: readonly Gap[], request: AdmissionRequest): void {
  const told = gapsIn(request.old, gaps);
  for (const gap of new Set(gapsIn(request.object, gaps))) {
    if (!told.includes(gap)) request.notSimulated(gap);
  }
}
