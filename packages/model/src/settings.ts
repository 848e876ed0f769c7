import { findNamed, InputError } from "./input-error.ts";

/** A switch that an extension offers, such as `replicaset.expectations`. */
export interface Setting<T = unknown> {
  readonly id: string;
  readonly description: string;
  readonly default: T;
  /** Turns what a user wrote into the value, or throws an InputError. */
  parse(value: unknown): T;
}

export function booleanSetting(declared: Omit<Setting<boolean>, "parse">): Setting<boolean> {
  return {
    ...declared,
    parse(value) {
      if (typeof value === "boolean") return value;
      throw new InputError(`the setting ${declared.id} is true or false, not ${JSON.stringify(value)}`);
    },
  };
}

export class Settings {
  readonly #values = new Map<Setting, unknown>();

  constructor(readonly declared: readonly Setting[]) {}

  set(id: string, value: unknown): void {
    const setting = findNamed("setting", id, this.declared, (known) => known.id);
    this.#values.set(setting, setting.parse(value));
  }

  get<T>(setting: Setting<T>): T {
    return this.#values.has(setting) ? (this.#values.get(setting) as T) : setting.default;
  }
}
