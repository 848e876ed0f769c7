import { unknownName } from "@orrery/model";
import * as rxjs from "rxjs";

/** Importing a name that a module lacks is an error, as it is in Node, and not a silent undefined. */
function asModule(specifier: string, exported: object): object {
  const lacking = new Proxy(Object.prototype, {
    get(inherited, name) {
      if (typeof name === "symbol" || name === "then" || name in inherited) return Reflect.get(inherited, name);
      throw new ReferenceError(
        `"${specifier}" has no such export: ${unknownName("name", name, Object.keys(exported))}`,
      );
    },
  });
  return Object.setPrototypeOf({ ...exported, __esModule: true }, lacking) as object;
}

export interface Provided {
  /** The copy that is running, whatever is installed beside the plugin: its classes must be the world's. */
  readonly orrery: object;
  /** For a plugin that has none of its own. */
  readonly rxjs: object;
}

export const providedModules = async (): Promise<Provided> => ({
  // This package lies below the library, and asks for it as a plugin does: by the name under which it is installed.
  orrery: asModule("orrery", await import("orrery")),
  rxjs: asModule("rxjs", rxjs),
});
