import { InputError } from "@orrery/model";
import { parseSchemeChoice, type SchemeChoice } from "@orrery/naming";
import { createWorld } from "@orrery/world";

function schemeOf(written: string): [site: string, scheme: SchemeChoice] {
  const [, site, scheme] = /^([^=]+)=(.+)$/s.exec(written) ?? [];
  if (!site || !scheme) throw new InputError(`--naming takes SITE=SCHEME, not ${JSON.stringify(written)}`);
  return [site, parseSchemeChoice(scheme)];
}

/** Tries the schemes on an empty world, so that a slip is told once and not blamed on every scenario. */
export function namingOf(written: readonly string[]): Record<string, SchemeChoice> {
  const naming = Object.fromEntries(written.map(schemeOf));
  createWorld({ naming, clusters: { main: { nodes: 0 } } }).close();
  return naming;
}
