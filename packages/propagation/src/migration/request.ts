// A migration is asked for in the hub itself, so that neither a crash nor a restart can lose the request.
import { Namespace } from "@orrery/builtins";
import type { KubeObject } from "@orrery/model";
import type { NameSite } from "@orrery/naming";
import type { Context } from "@orrery/runtime";
import { filter, type Observable } from "rxjs";
import { bindingSite, workSite } from "../sites.ts";

export const MIGRATING_SITES: readonly NameSite[] = [bindingSite, workSite];

/** The namespace that carries the request, as one annotation for each site. */
const REQUEST_HOLDER = "karmada-system";

const annotationOf = ({ id }: NameSite): string => `orrery.dev/migrate.${id}`;

export const requestMarks = (sites: readonly NameSite[], value: string | null) => ({
  annotations: Object.fromEntries(sites.map((site) => [annotationOf(site), value])),
});

/** The write that starts a migration. */
export const migrationRequest = (sites: readonly NameSite[]) => ({
  kind: Namespace,
  address: { name: REQUEST_HOLDER },
  patch: { type: "merge", body: { metadata: requestMarks(sites, "requested") } } as const,
});

export const requestedSites = ({ metadata: { name, annotations = {} } }: KubeObject): NameSite[] =>
  name === REQUEST_HOLDER ? MIGRATING_SITES.filter((site) => annotationOf(site) in annotations) : [];

/** Emits when a site has been migrated: the moment for whoever lost a name to ask again. */
export const migrationsOf = (site: NameSite, context: Context): Observable<unknown> =>
  context
    .changes(Namespace)
    .pipe(
      filter(
        ({ object, old }) => !!old && requestedSites(old).includes(site) && !requestedSites(object).includes(site),
      ),
    );
