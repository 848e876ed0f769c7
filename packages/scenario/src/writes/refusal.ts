import { FieldsError } from "@orrery/apiserver";
import { ApiError, nearest, type Path } from "@orrery/model";
import { LimitError } from "@orrery/runtime";
import { DecodeError, PatchError } from "@orrery/schema";
import { StepFailure } from "../errors.ts";
import type { Source } from "../files/source.ts";
import type { Refusal, Step } from "../format/step.ts";
import { listed } from "../format/values.ts";
import type { Difference } from "../result.ts";

/** One request of a step. */
export interface Write {
  /** As a message says it: `Deployment web`. */
  readonly subject: string;
  /** Where the fields that it sends are written. */
  readonly source: Source;
  send(): Promise<void>;
}

/** The field at fault, so that the failure can point at its line. */
function faultyPath({ cause, status }: ApiError): Path {
  if (cause instanceof DecodeError) return cause.path;
  if (cause instanceof FieldsError) return cause.unknown[0]?.path ?? [];
  const steps = status.details?.causes?.[0]?.field?.match(/\[[^\]]*\]|[^.[]+/g) ?? [];
  return steps.map((step) => (/^\[\d+\]$/.test(step) ? Number(step.slice(1, -1)) : step.replace(/^\[(.*)\]$/, "$1")));
}

/** The API server's message, with what it leaves unsaid, and without the whole object that it quotes for a patch. */
function explanation({ cause, message, status }: ApiError): string {
  if (cause instanceof PatchError) return `${message} (${cause.message})`;
  if (!(cause instanceof DecodeError || cause instanceof FieldsError)) return message;
  const [unknown] = cause instanceof FieldsError ? cause.unknown : [];
  const likely = unknown && nearest(String(unknown.path.at(-1)), unknown.known);
  return (
    (status.reason === "Invalid" ? cause.message : message) +
    (likely ? `; did you mean ${JSON.stringify(likely)}?` : "")
  );
}

function differencesFrom({ code, reason, message = [] }: Refusal, { status }: ApiError): Difference[] {
  return [
    ...((code ?? status.code) === status.code ? [] : [{ path: "code", expected: code, actual: status.code }]),
    ...((reason ?? status.reason) === status.reason
      ? []
      : [{ path: "reason", expected: reason, actual: status.reason }]),
    ...listed(message).flatMap((part) =>
      status.message.includes(part) ? [] : [{ path: "message", expected: part, actual: status.message }],
    ),
  ];
}

/** Sends writes in order, up to the first refusal, and holds the outcome against the step's `fails`. */
export async function sendAll(writes: readonly Write[], { fails, source }: Step): Promise<void> {
  for (const write of writes) {
    try {
      await write.send();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.cause instanceof LimitError) throw error.cause;
      const { code, reason = "error" } = error.status;
      const refused = `${write.subject} was refused (${code} ${reason})`;
      if (!fails) throw new StepFailure(write.source.at(...faultyPath(error)), `${refused}: ${explanation(error)}`);
      const differences = differencesFrom(fails, error);
      if (differences.length > 0)
        throw new StepFailure(source.at("fails"), `${refused}, but not as expected: ${error.message}`, { differences });
      return;
    }
  }
  if (fails)
    throw new StepFailure(
      source.at("fails"),
      `expected a refusal, but ${writes.map(({ subject }) => subject).join(", ")} was accepted`,
    );
}
