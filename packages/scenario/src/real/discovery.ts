import { Catalog, type KindDefinition } from "@orrery/apiserver";
import { builtinKinds } from "@orrery/builtins";
import { ANYTHING, ApiError, defineKind, InputError } from "@orrery/model";
import { ClusterError, type Connection } from "./connection.ts";

interface GroupVersion {
  readonly group: string;
  readonly version: string;
}

interface Group {
  readonly name: string;
  readonly versions: readonly { readonly version: string }[];
}

interface Resource {
  readonly name: string;
  readonly singularName: string;
  readonly kind: string;
  readonly namespaced: boolean;
  readonly verbs: readonly string[];
  readonly shortNames?: readonly string[];
}

const BUILT_IN = new Catalog(builtinKinds);

export const rootOf = ({ group, version }: GroupVersion): string =>
  group ? `/apis/${group}/${version}` : `/api/${version}`;

/** `Service` means what it means in the simulator, even where an add-on has a kind of that name. */
class ServedCatalog extends Catalog {
  override named(text: string): KindDefinition {
    const builtIn = attempt(() => BUILT_IN.named(text));
    return builtIn && this.definitions.includes(builtIn) ? builtIn : super.named(text);
  }
}

/** The kind, or undefined if the catalog has none of that name. */
export function attempt(lookUp: () => KindDefinition): KindDefinition | undefined {
  try {
    return lookUp();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A kind that Orrery knows brings its schema, so that checks and applies mean the same as in the simulator. */
function definitionOf(served: GroupVersion, resource: Resource): KindDefinition {
  const { name: plural, singularName: singular, kind, namespaced, verbs, shortNames = [] } = resource;
  const names = defineKind({ ...served, kind, plural, namespaced });
  const known = BUILT_IN.versionsOf(names.resource).find(({ version }) => version === served.version);
  return (
    known ?? {
      ...names,
      singular,
      shortNames,
      verbs,
      categories: [],
      subresources: {},
      rules: {},
      schema: () => ANYTHING,
    }
  );
}

async function kindsOf(served: GroupVersion, connection: Connection): Promise<KindDefinition[]> {
  try {
    const { resources = [] } = await connection.send<{ resources?: Resource[] }>(rootOf(served));
    return resources
      .filter(({ name, verbs }) => !name.includes("/") && verbs.includes("watch"))
      .map((resource) => definitionOf(served, resource));
  } catch (error) {
    // An aggregated server that is down, as a metrics server often is, should not stop scenarios that do not use it.
    if (error instanceof ApiError) return [];
    throw error;
  }
}

/** The kinds that a cluster stores. It lists a group's preferred version first. */
export async function discoverKinds(connection: Connection): Promise<Catalog> {
  const { groups } = (await connection.read<{ groups?: Group[] }>("/apis")) ?? {};
  if (!groups) throw new ClusterError(`${connection.server.href} is no Kubernetes API server: it lists no API groups`);
  const served = groups.flatMap(({ name, versions }) => versions.map(({ version }) => ({ group: name, version })));
  const kinds = await Promise.all([{ group: "", version: "v1" }, ...served].map((each) => kindsOf(each, connection)));
  return new ServedCatalog(kinds.flat());
}
