// A finding as it is stored.
import { formatPath, InputError, isRecord, type Path } from "@orrery/model";
import { API_ERROR_REASONS, API_VERBS } from "@orrery/runtime";
import * as z from "zod";

const FORMAT = 1;
const KIND = "orrery finding";

const MAX_DISTURBANCES = 10_000;
const MAX_MILLISECONDS = 3_600_000;

const text = z.string().min(1);
const count = z.int().min(0);
const milliseconds = count.max(MAX_MILLISECONDS);

const fault = z.union([
  z.strictObject({ lag: z.strictObject({ controller: text.optional(), kind: text.optional(), by: milliseconds }) }),
  z.strictObject({
    crash: z.strictObject({
      controller: text,
      afterWrites: count.optional(),
      down: milliseconds.optional(),
      stale: z.boolean().optional(),
    }),
  }),
  z.strictObject({
    api: z.strictObject({
      controller: text.optional(),
      verb: z.enum(API_VERBS).optional(),
      kind: text.optional(),
      subresource: text.optional(),
      error: z.enum(API_ERROR_REASONS).optional(),
      after: count.optional(),
      times: count.optional(),
      committed: z.boolean().optional(),
    }),
  }),
  z.strictObject({ partition: text }),
  z.strictObject({ nodeDown: text }),
]);

const actor = z.union([
  z.strictObject({ cluster: text, controller: text }),
  z.strictObject({ cluster: text, resource: text }),
]);

const moment = { step: count, round: count.optional() };

const disturbance = z.union([
  z.strictObject({ ...moment, fault, cluster: text.optional(), after: count.optional(), lasts: milliseconds }),
  z.strictObject({ ...moment, hold: actor, from: count, tasks: count }),
]);

const finding = z.object({
  scenario: z.object({
    /** Relative to the finding's own file, with forward slashes. */
    file: text,
    name: z.string().optional(),
    stepsDigest: text,
    setupDigest: text,
  }),
  seed: z.int(),
  /** What `--naming` overrode. */
  naming: z.record(text, z.union([text, z.strictObject({ cel: text })])),
  story: z.array(z.string()).readonly(),
  failure: z.object({ message: z.string(), step: count.optional(), time: text.optional() }),
  plan: z.array(disturbance).max(MAX_DISTURBANCES).readonly(),
  /** The hash of every change of the run. */
  history: text,
});

export type SavedFinding = Readonly<z.infer<typeof finding>>;

export const writeFinding = (saved: SavedFinding): string =>
  `${JSON.stringify({ kind: KIND, format: FORMAT, ...finding.parse(saved) }, undefined, 2)}\n`;

/** Whether the text was written as a finding, however it has fared since. */
export const looksLikeFinding = (written: string): boolean => written.includes(JSON.stringify(KIND));

function parseJson(written: string, file: string): unknown {
  try {
    return JSON.parse(written);
  } catch (error) {
    const what = looksLikeFinding(written) ? "a damaged finding" : "not a finding";
    throw new InputError(`${file} is ${what}: ${(error as Error).message}`);
  }
}

/** Throws an `InputError` that names the file. */
export function readFinding(written: string, file: string): SavedFinding {
  const value = parseJson(written, file);
  if (!isRecord(value) || value.kind !== KIND)
    throw new InputError(`${file} is not a finding; \`orrery explore --out FILE\` writes one`);
  if (typeof value.format === "number" && value.format > FORMAT)
    throw new InputError(
      `${file} has format ${value.format}, and needs a newer Orrery: this one reads format ${FORMAT}`,
    );
  const parsed = finding.extend({ format: z.literal(FORMAT) }).safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`${file} is a damaged finding: ${formatPath(issue?.path as Path)}: ${issue?.message}`);
}
