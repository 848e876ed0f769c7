import { describeObject, type KubeObject } from "@orrery/model";
import type { Miss } from "../checks/object-check.ts";
import type { Source } from "../files/source.ts";
import type { ObjectCheck, Step, WorldCheck } from "../format/step.ts";
import type { Session } from "../session.ts";
import loadCel from "./expression.lazy.ts";
import type { Expression } from "./expression.ts";
import { Listings } from "./listings.ts";

/** A check's `cel`, with what it can see: the lists remembered before its step, and the objects of any cluster. */
export class CelCondition {
  readonly listings: Listings;
  readonly #expression: Expression;

  constructor(check: WorldCheck & { readonly kind?: string }, source: Source, step: Step, session: Session) {
    const cluster = check.cluster ?? step.cluster;
    source.at("cluster").blame(() => session.driver.cluster(cluster));
    this.listings = new Listings(session, cluster, source.at("cel"));
    this.#expression = loadCel().expressionOf(check.cel, source.at("cel"), {
      hasSelf: check.kind !== undefined,
      memory: session.memory,
      list: (...query) => this.listings.list(...query),
    });
    for (const query of this.#expression.queries) this.listings.resolve(...query);
  }

  judge(self?: KubeObject): Miss | undefined {
    const fault = this.#expression.fault(self);
    if (!fault) return undefined;
    const message = `cel \`${this.#expression.text.trim().replaceAll(/\s*\n\s*/g, " ")}\` ${fault.verdict}${self ? ` for ${describeObject(self)}` : ""}`;
    return { message, subject: self, differences: self && [], values: fault.explain };
  }

  judgeEach(objects: Iterable<KubeObject>): Miss | undefined {
    for (const object of objects) {
      const miss = this.judge(object);
      if (miss) return miss;
    }
    return undefined;
  }
}

/** For a check with a target, which need not have a `cel`. */
export function celConditionOf(
  check: ObjectCheck,
  source: Source,
  step: Step,
  session: Session,
): CelCondition | undefined {
  return check.cel === undefined ? undefined : new CelCondition({ ...check, cel: check.cel }, source, step, session);
}
