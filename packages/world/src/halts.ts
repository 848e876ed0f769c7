// The ways in which a world stops short of settling. A LimitError is the third.
import { describeObject, InputError, messageOf } from "@orrery/model";
import { EndlessReconcile } from "@orrery/runtime";
import type { Change } from "@orrery/store";

const mostFrequent = (names: readonly string[]): string[] =>
  [...new Set(names)].toSorted(
    (a, b) => names.filter((name) => name === b).length - names.filter((name) => name === a).length,
  );

export class NeverSettles extends Error {
  override readonly name = "NeverSettles";

  /** `latest` are the last changes, in which the fight shows. */
  private constructor(
    why: string,
    readonly latest: readonly Change[],
  ) {
    super(`the world never settles: ${why}`);
  }

  static spinning(controller: string, key: string): NeverSettles {
    const why = `${controller} keeps reconciling ${key} without writing or time moving`;
    return new NeverSettles(`${why}; does it ask to wake at a time that has already come?`, []);
  }

  static looping(controller: string, key: string | undefined, { message }: EndlessReconcile): NeverSettles {
    const why = `${controller} never ends its reconcile of ${key}: ${message}`;
    return new NeverSettles(
      `${why}. No time passes within a reconcile; to try again later, throw, or ask to wake and return`,
      [],
    );
  }

  static fighting(latest: readonly Change[]): NeverSettles {
    const telling = latest.filter(({ resource }) => resource !== "events");
    const writers = mostFrequent(telling.map(({ writer }) => writer));
    const objects = mostFrequent(telling.map(({ object }) => describeObject(object)));
    const others = objects.length > 3 ? " and others" : "";
    return new NeverSettles(
      `${writers.join(" and ")} ${writers.length === 1 ? "keeps" : "keep"} changing ` +
        `${objects.slice(0, 3).join(", ")}${others} without time moving`,
      latest,
    );
  }
}

/** A controller threw something that was no refusal by the API server: a fault in its code. */
export class ControllerCrash extends Error {
  override readonly name = "ControllerCrash";

  constructor(controller: string, key: string | undefined, cause: unknown) {
    const where = key === undefined ? "in its pipeline" : `while reconciling ${key}`;
    super(`the controller ${controller} crashed ${where}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** What stops the world when a controller ends in an error that is no refusal. */
export function haltFor(controller: string, key: string | undefined, error: unknown): Error {
  if (error instanceof InputError) return error;
  if (error instanceof EndlessReconcile) return NeverSettles.looping(controller, key, error);
  return new ControllerCrash(controller, key, error);
}
