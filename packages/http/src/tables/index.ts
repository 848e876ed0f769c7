// The Table answers that `kubectl get` prints: the server chooses the columns and fills the cells.
import type { BodyDefinition, Column, KindDefinition } from "@orrery/apiserver";
import { Pod } from "@orrery/builtins";
import { type KubeObject, own, qualified } from "@orrery/model";
import { accessTables } from "./access.ts";
import { autoscalingTables } from "./autoscaling.ts";
import { clusterTables } from "./cluster.ts";
import { createdAt, name } from "./columns.ts";
import { deviceTables } from "./devices.ts";
import { networkingTables } from "./networking.ts";
import { storageTables } from "./storage.ts";
import { workloadTables } from "./workloads.ts";

export interface TableOptions {
  /** The virtual time, from which ages are counted. */
  readonly now: number;
  /** What each row carries of its object: `None`, `Object`, or by default `Metadata`. */
  readonly includeObject: string;
  readonly version: "v1" | "v1beta1";
  /** A watch names the columns in its first event only. */
  readonly withColumns: boolean;
  readonly metadata: object;
}

const BUILT_IN: Readonly<Record<string, readonly Column[]>> = {
  ...accessTables,
  ...autoscalingTables,
  ...clusterTables,
  ...deviceTables,
  ...networkingTables,
  ...storageTables,
  ...workloadTables,
};

type Shown = BodyDefinition & Pick<KindDefinition, "storedAs">;

/** For a kind that has no table of its own. Upstream leaves the rows of this one `null` if there are none. */
const PLAIN = [name, createdAt];

const builtInColumns = ({ kind, group }: BodyDefinition) => own(BUILT_IN, qualified(kind, group)) ?? PLAIN;

/** All versions of a built-in kind have one table, which reads the stored version. */
function layoutOf({ columns, storedAs, ...kind }: Shown) {
  if (columns) return { columns: [name, ...columns()], read: (object: KubeObject) => object };
  return {
    columns: builtInColumns(storedAs?.kind ?? kind),
    read: (object: KubeObject) => storedAs?.store(object, undefined) ?? object,
  };
}

const POD_ENDINGS = { Succeeded: "The pod has completed successfully.", Failed: "The pod failed." };

function conditionsOf(object: KubeObject) {
  if (object.kind !== Pod.kind || object.apiVersion !== Pod.apiVersion) return undefined;
  const reason = (object as Pod).status.phase ?? "";
  const message = own(POD_ENDINGS, reason);
  return message && [{ type: "Completed", status: "True", reason, message }];
}

function carried(object: KubeObject, includeObject: string, apiVersion: string): object | null {
  if (includeObject === "None") return null;
  return includeObject === "Object" ? object : { kind: "PartialObjectMetadata", apiVersion, metadata: object.metadata };
}

function heading(column: Column) {
  const { type, format = "", description, priority = 0 } = column;
  return { name: column.name, type, format, description, priority };
}

/** `objects` are in the version that `definition` names. */
export function toTable(definition: Shown, objects: readonly KubeObject[], options: TableOptions) {
  const apiVersion = `meta.k8s.io/${options.version}`;
  const { columns, read } = layoutOf(definition);
  const rows = objects.map((object) => {
    const stored = read(object);
    const cells = columns.map((column) => column.cell(stored, options.now));
    return { cells, conditions: conditionsOf(object), object: carried(object, options.includeObject, apiVersion) };
  });
  return {
    kind: "Table",
    apiVersion,
    metadata: options.metadata,
    columnDefinitions: options.withColumns ? columns.map(heading) : null,
    rows: columns === PLAIN && rows.length === 0 ? null : rows,
  };
}
