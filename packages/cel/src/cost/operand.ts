import type { Expr } from "../ast.ts";
import type { CelType } from "../types.ts";
import { ANY_SIZE, exactly, type Size, upTo } from "./amounts.ts";
import { type Extent, toMember, Trail } from "./trail.ts";

/** What pricing an expression finds out. */
export interface Finding {
  readonly cost: bigint;
  readonly size?: Size;
  /** Of the largest item or value, if the expression itself built the list or map. */
  readonly memberSize?: Size;
  readonly trail?: Trail;
}

const FIXED_WIDTH = new Set<CelType["kind"]>(["bool", "int", "uint", "double", "duration", "timestamp"]);

export function sizeByType(type: CelType): Size | undefined {
  if (type.kind === "optional") return sizeByType(type.value);
  return FIXED_WIDTH.has(type.kind) ? exactly(1) : undefined;
}

/** A priced expression, as the expression around it sees it. */
export class Operand {
  readonly cost: bigint;
  readonly memberSize: Size | undefined;
  readonly trail: Trail;
  #size: Size | undefined;

  constructor(
    readonly expr: Expr,
    { cost, size, memberSize, trail = Trail.none }: Finding,
    private readonly self: Extent,
  ) {
    this.cost = cost;
    this.memberSize = memberSize;
    this.trail = trail;
    this.#size = size;
  }

  /** The schema is asked at the first call and no sooner, because a trail can still change. */
  measure(): Size | undefined {
    const extent = this.#size ? undefined : this.trail.endIn(this.self);
    if (extent) this.#size = upTo(extent.size());
    return this.#size ?? sizeByType(this.expr.type);
  }

  get size(): Size {
    return this.measure() ?? ANY_SIZE;
  }

  get max(): bigint {
    return this.size.max;
  }

  /** The size of a list's items as Kubernetes' own functions see it, which is from the schema or not at all. */
  get itemMax(): bigint {
    const list = this.trail.endIn(this.self);
    return (list && toMember(list))?.size() ?? ANY_SIZE.max;
  }
}
