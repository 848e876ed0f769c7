import { InputError } from "@orrery/model";

/** A switch that an extension offers, and a scenario sets in `settings`. */
export interface Setting<T = unknown> {
  readonly id: string;
  readonly default: T;
}

export interface Settings {
  get<T>(setting: Setting<T>): T;
}

interface Declared<T> {
  readonly id: string;
  readonly description: string;
  readonly default: T;
}

/** A setting takes values of its default's type, or else those in `oneOf`. */
export function defineSetting<const T extends string>(
  declared: Declared<NoInfer<T>> & { readonly oneOf: readonly T[] },
): Setting<T>;
export function defineSetting(declared: Declared<boolean>): Setting<boolean>;
export function defineSetting(declared: Declared<number>): Setting<number>;
export function defineSetting(declared: Declared<string>): Setting<string>;
export function defineSetting(declared: Declared<unknown> & { readonly oneOf?: readonly unknown[] }): Setting {
  const { id, oneOf } = declared;
  const type = typeof declared.default;
  function parse(value: unknown): unknown {
    if (oneOf ? oneOf.includes(value) : typeof value === type) return value;
    const wanted = oneOf ? `one of ${oneOf.join(", ")}` : `a ${type}`;
    throw new InputError(`the setting ${id} is ${wanted}, not ${JSON.stringify(value)}`);
  }
  const setting = { id, description: declared.description, default: parse(declared.default), parse };
  return setting;
}
