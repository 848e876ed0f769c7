import { MAX_SUBDOMAIN_LENGTH } from "@orrery/model";
import type { NameSite } from "@orrery/naming";
import { nameShown } from "../sites.ts";

/** What a kind costs at a site that builds names from it, under the site's default scheme. */
export interface KindCost {
  readonly site: string;
  readonly example: string;
  readonly limit: number;
  /** The longest name that an object of the kind can have before the name built from it passes the limit. */
  readonly longestName: number;
}

/** A hash has no fixed width, so a length counts only if names of many spellings fit. */
const FILLERS = Array.from("abcdefghijklmnopqrstuvwxyz");

function costAt(site: NameSite, group: string, kind: string): KindCost {
  const built = (inputs: { name?: string }) =>
    nameShown(site.schemes[0].name({ ...site.example, group, kind, ...inputs }, 0));
  const limit = site.limit.maxLength;
  const fits = (length: number) => FILLERS.every((letter) => built({ name: letter.repeat(length) }).length <= limit);
  let longestName = MAX_SUBDOMAIN_LENGTH;
  while (longestName > 0 && !fits(longestName)) longestName--;
  return { site: site.id, example: built({}), limit, longestName };
}

export const costsOf = (group: string, kind: string, sites: readonly NameSite[]): KindCost[] =>
  sites.filter(({ inputs }) => "kind" in inputs && "name" in inputs).map((site) => costAt(site, group, kind));
