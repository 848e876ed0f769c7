import { formatPath, InputError, type Path } from "@orrery/model";
import type { Argument, Questions } from "@orrery/ui-protocol";
import * as z from "zod";

const MAX_COLUMNS = 4000;
const MAX_CHANGES = 1000;
const MAX_UNFOLDED = 1000;

const text = z.string().max(10_000);
const version = z.int().min(0);
const about = z.object({ recording: text });

export const ARGUMENTS: { readonly [Name in keyof Questions]: z.ZodType<Argument<Name>> } = {
  start: z.object({}),
  openLesson: z.object({ lesson: text }),
  rerun: about.extend({ text: z.string(), seed: z.int().optional(), naming: z.record(text, text) }),
  follow: about.extend({ version }),
  fleet: about.extend({ version, unfolded: z.array(text).max(MAX_UNFOLDED) }),
  timeline: about.extend({ from: version, to: version, columns: z.int().min(1).max(MAX_COLUMNS) }),
  changes: about.extend({ version, direction: z.enum(["after", "before"]), count: z.int().min(0).max(MAX_CHANGES) }),
  change: about.extend({ version }),
  object: about.extend({ uid: text, version }),
};

export function argumentOf<Name extends keyof Questions>(name: Name, body: unknown): Argument<Name> {
  const parsed = ARGUMENTS[name].safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(`${formatPath(issue?.path as Path) || "the argument"}: ${issue?.message}`);
}
