import { FatalIssue } from "../issues.ts";
import { alike, isDynamic, mapParts, partsOf, sameType, types, type CelType } from "../types.ts";

/** A type can double in size with each macro, so its size is bounded. Upstream has no such limit. */
const MAX_TYPE_PARTS = 1000;
const NULLABLE = new Set<CelType["kind"]>(["null", "object", "opaque", "optional", "duration", "timestamp"]);

const isOpen = (type: CelType) => type.kind === "dyn" || type.kind === "parameter";
const isAsGeneral = (a: CelType, b: CelType): boolean =>
  isOpen(a) || (!isOpen(b) && alike(a, b, (x, y) => a.kind === "type" || isAsGeneral(x, y)));

export const moreGeneral = (a: CelType, b: CelType): CelType => (isAsGeneral(a, b) ? a : b);

/** Finds out what type parameters stand for, by unification. */
export class Inference {
  readonly #bindings = new Map<string, CelType>();
  /** What the bindings were before the current attempt. */
  #undo: (readonly [string, CelType | undefined])[] = [];
  #unknowns = 0;

  unknown(): CelType {
    return types.parameter(`_var${this.#unknowns++}`);
  }

  /** Gives a function that replaces each parameter of one overload by an unknown of its own. */
  instantiation(): (type: CelType) => CelType {
    const unknowns = new Map<string, CelType>();
    const instantiate = (type: CelType): CelType => {
      if (type.kind !== "parameter") return mapParts(type, instantiate);
      const unknown = unknowns.get(type.name) ?? this.unknown();
      unknowns.set(type.name, unknown);
      return unknown;
    };
    return instantiate;
  }

  /** Whether each type fits its counterpart. Nothing is learnt from an attempt that fails. */
  fit(given: readonly CelType[], wanted: readonly CelType[]): boolean {
    this.#undo = [];
    if (given.length === wanted.length && given.every((type, index) => this.#unify(type, wanted[index] ?? types.error)))
      return true;
    for (const [name, before] of this.#undo.reverse()) {
      if (before) this.#bindings.set(name, before);
      else this.#bindings.delete(name);
    }
    return false;
  }

  /** A type with all that is known of it filled in, and `otherwise` for what is not. */
  resolve(type: CelType, otherwise?: CelType): CelType {
    let parts = 0;
    const fill = (part: CelType): CelType => {
      if (++parts > MAX_TYPE_PARTS) throw new FatalIssue(-1, `type size exceeds limit: ${MAX_TYPE_PARTS}`);
      if (part.kind !== "parameter") return mapParts(part, fill);
      const bound = this.#bindings.get(part.name);
      return bound ? fill(bound) : (otherwise ?? part);
    };
    return fill(type);
  }

  #unify(a: CelType, b: CelType): boolean {
    if (b.kind === "parameter") {
      if (this.#bind(b, a)) return true;
      if (this.#bindings.has(b.name)) return false;
    }
    if (a.kind === "parameter") return this.#bind(a, b);
    if (isDynamic(a) || isDynamic(b)) return true;
    if (a.kind === "null" || b.kind === "null") return NULLABLE.has(a.kind) && NULLABLE.has(b.kind);
    return alike(a, b, (x, y) => a.kind === "type" || this.#unify(x, y));
  }

  #bind(parameter: CelType & { kind: "parameter" }, type: CelType): boolean {
    const bound = this.#bindings.get(parameter.name);
    if (sameType(parameter, type) || (bound && sameType(bound, type))) return true;
    if (bound && !this.#unify(type, bound)) return false;
    const widened = bound ? moreGeneral(type, bound) : type;
    if (this.#occurs(parameter.name, widened)) return bound !== undefined;
    this.#undo.push([parameter.name, bound]);
    this.#bindings.set(parameter.name, widened);
    return true;
  }

  #occurs(name: string, type: CelType): boolean {
    if (type.kind !== "parameter") return partsOf(type).some((part) => this.#occurs(name, part));
    const bound = this.#bindings.get(type.name);
    return type.name === name || (bound !== undefined && this.#occurs(name, bound));
  }
}
