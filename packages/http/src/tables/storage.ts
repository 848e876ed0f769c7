import type { Api } from "@orrery/builtins";
import { isDeleting, type KubeObject } from "@orrery/model";
import { age, count, flag, framed, integer, name, NONE, table, text, UNSET, wide } from "./columns.ts";

interface CSIDriver extends KubeObject {
  readonly spec: {
    readonly attachRequired?: boolean;
    readonly podInfoOnMount?: boolean;
    readonly storageCapacity?: boolean;
    readonly requiresRepublish?: boolean;
    readonly tokenRequests?: readonly { readonly audience: string }[];
    readonly volumeLifecycleModes?: readonly string[];
  };
}

interface VolumeAttachment extends KubeObject {
  readonly spec: {
    readonly attacher: string;
    readonly nodeName: string;
    readonly source: { readonly persistentVolumeName?: string };
  };
  readonly status: { readonly attached: boolean };
}

type VolumeOrClaim = Api.PersistentVolume | Api.PersistentVolumeClaim;

const ACCESS_MODES = { ReadWriteOnce: "RWO", ReadOnlyMany: "ROX", ReadWriteMany: "RWX", ReadWriteOncePod: "RWOP" };

const modesText = (modes: readonly string[] = []): string =>
  Object.entries(ACCESS_MODES)
    .flatMap(([mode, short]) => (modes.includes(mode) ? short : []))
    .join(",");

const phase = text<VolumeOrClaim>("Status", "Its phase.", (it) =>
  isDeleting(it) ? "Terminating" : (it.status.phase ?? ""),
);

const storageClass = text<VolumeOrClaim>(
  "StorageClass",
  "Its class of storage.",
  ({ metadata, spec }) =>
    metadata.annotations?.["volume.beta.kubernetes.io/storage-class"] ?? spec.storageClassName ?? "",
);

const attributesClass = text<VolumeOrClaim>(
  "VolumeAttributesClass",
  "Its class of attributes.",
  ({ spec }) => spec.volumeAttributesClassName ?? UNSET,
);

const volumeMode = wide(
  text<VolumeOrClaim>("VolumeMode", "A file system or a block device.", ({ spec }) => spec.volumeMode ?? UNSET),
);

const isDefault = ({ metadata: { annotations = {} } }: KubeObject): boolean =>
  ["storageclass", "storageclass.beta"].some(
    (prefix) => annotations[`${prefix}.kubernetes.io/is-default-class`] === "true",
  );

const className = { ...name, cell: (it: KubeObject) => `${it.metadata.name}${isDefault(it) ? " (default)" : ""}` };

export const storageTables = {
  PersistentVolume: framed<Api.PersistentVolume>(
    text("Capacity", "Its size.", ({ spec }) => spec.capacity?.storage ?? "0"),
    text("Access Modes", "How it can be mounted.", ({ spec }) => modesText(spec.accessModes)),
    text("Reclaim Policy", "Its fate once released.", ({ spec }) => spec.persistentVolumeReclaimPolicy ?? ""),
    phase,
    text("Claim", "The claim that holds it.", ({ spec: { claimRef: claim } }) =>
      claim ? `${claim.namespace ?? ""}/${claim.name ?? ""}` : "",
    ),
    storageClass,
    attributesClass,
    text("Reason", "Why it failed.", ({ status }) => status.reason ?? ""),
    volumeMode,
  ),
  PersistentVolumeClaim: framed<Api.PersistentVolumeClaim>(
    phase,
    text("Volume", "The volume that it holds.", ({ spec }) => spec.volumeName ?? ""),
    text("Capacity", "That volume's size.", ({ spec, status }) =>
      spec.volumeName ? (status.capacity?.storage ?? "0") : "",
    ),
    text("Access Modes", "How that volume can be mounted.", ({ spec, status }) =>
      spec.volumeName ? modesText(status.accessModes) : "",
    ),
    storageClass,
    attributesClass,
    volumeMode,
  ),
  "StorageClass.storage.k8s.io": table<Api.StorageClass>(
    className,
    text("Provisioner", "What makes its volumes.", ({ provisioner }) => provisioner),
    text("ReclaimPolicy", "Their fate once released.", ({ reclaimPolicy }) => reclaimPolicy ?? "Delete"),
    text("VolumeBindingMode", "When they are bound.", ({ volumeBindingMode }) => volumeBindingMode ?? "Immediate"),
    text("AllowVolumeExpansion", "Whether they can grow.", ({ allowVolumeExpansion }) => allowVolumeExpansion ?? false),
    age,
  ),
  "VolumeAttributesClass.storage.k8s.io": framed<KubeObject & { readonly driverName: string }>(
    text("DriverName", "The driver that applies it.", ({ driverName }) => driverName),
  ),
  "VolumeAttachment.storage.k8s.io": framed<VolumeAttachment>(
    { ...text("Attacher", "The driver that attaches.", ({ spec }: VolumeAttachment) => spec.attacher), format: "name" },
    text("PV", "The volume to attach.", ({ spec }) => spec.source.persistentVolumeName ?? ""),
    text("Node", "The node to attach it to.", ({ spec }) => spec.nodeName),
    flag("Attached", "Whether that is done.", ({ status }) => status.attached),
  ),
  "CSIDriver.storage.k8s.io": framed<CSIDriver>(
    flag("AttachRequired", "Whether volumes need attaching.", ({ spec }) => spec.attachRequired ?? true),
    flag("PodInfoOnMount", "Whether a mount is told of its pod.", ({ spec }) => spec.podInfoOnMount ?? false),
    flag("StorageCapacity", "Whether it reports free space.", ({ spec }) => spec.storageCapacity ?? false),
    text(
      "TokenRequests",
      "The audiences of its tokens.",
      ({ spec }) => spec.tokenRequests?.map(({ audience }) => audience).join(",") ?? UNSET,
    ),
    flag("RequiresRepublish", "Whether mounts are refreshed.", ({ spec }) => spec.requiresRepublish ?? false),
    text("Modes", "The lifecycles that it supports.", ({ spec }) => spec.volumeLifecycleModes?.join(",") || NONE),
  ),
  "CSINode.storage.k8s.io": framed<KubeObject & { readonly spec: { readonly drivers: readonly unknown[] | null } }>(
    integer("Drivers", "Drivers on the node.", ({ spec }) => count(spec.drivers)),
  ),
};
