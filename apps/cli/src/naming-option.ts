import { InputError, valueAt } from "@orrery/model";
import { parseSchemeChoice, type SchemeChoice } from "@orrery/naming";
import { discover, type Entry } from "@orrery/scenario";
import { createWorld } from "@orrery/world";
import { namingChoices } from "./completion/sites.ts";

export const NAMING_OPTION = { naming: { type: "string", multiple: true, suggest: namingChoices } } as const;

function schemeOf(written: string): [site: string, scheme: SchemeChoice] {
  const [, site, scheme] = /^([^=]+)=(.+)$/s.exec(written) ?? [];
  if (!site || !scheme) throw new InputError(`--naming takes SITE=SCHEME, not ${JSON.stringify(written)}`);
  return [site, parseSchemeChoice(scheme)];
}

/** The schemes of `--naming`, which only a world can check. */
export const schemesOf = (written: readonly string[]): Record<string, SchemeChoice> =>
  Object.fromEntries(written.map(schemeOf));

const hasPlugins = ({ document }: Entry): boolean =>
  !(document instanceof Error) && valueAt(document.value, ["plugins"]) !== undefined;

/**
 * Tries the schemes on an empty world, so that a slip is told once and not blamed on every scenario. Where a plugin
 * might bring the site or the scheme, that is left to each scenario.
 */
export function namingOf(written: readonly string[], paths: readonly string[]): Record<string, SchemeChoice> {
  const naming = schemesOf(written);
  try {
    createWorld({ naming, clusters: { main: { nodes: 0 } } }).close();
  } catch (error) {
    if (!discover(paths).some(hasPlugins)) throw error;
  }
  return naming;
}
