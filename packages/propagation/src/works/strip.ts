import { isList, isRecord, own, valueAt, without } from "@orrery/model";
import type { Manifest } from "../api/work.ts";
import { groupKindOf } from "../references.ts";

const SET_BY_SERVER = [
  "uid",
  "resourceVersion",
  "generation",
  "selfLink",
  "creationTimestamp",
  "deletionTimestamp",
  "deletionGracePeriodSeconds",
  "managedFields",
  "ownerReferences",
  "finalizers",
];

const JOB_UID_LABELS = ["controller-uid", "batch.kubernetes.io/controller-uid"];
const JOB_NAME_LABELS = ["job-name", "batch.kubernetes.io/job-name"];

/** Drops keys from the record at a path, if there is one. Everything beside the path stays shared. */
function dropAt<T>(value: T, [step, ...rest]: readonly string[], ...keys: string[]): T {
  if (!isRecord(value)) return value;
  if (step === undefined) return keys.some((key) => Object.hasOwn(value, key)) ? (without(value, ...keys) as T) : value;
  const inner = dropAt(value[step], rest, ...keys);
  return inner === value[step] ? value : { ...value, [step]: inner };
}

const dropAnnotations = (object: Manifest, ...keys: string[]) => dropAt(object, ["metadata", "annotations"], ...keys);

/** What each cluster must choose for itself, by kind. */
const LOCAL_FIELDS: Readonly<Record<string, (object: Manifest) => Manifest>> = {
  "Deployment.apps": (object) =>
    dropAnnotations(object, "deployment.kubernetes.io/revision", "deployment.kubernetes.io/revision-history"),

  "Job.batch"(object) {
    // A member that cleared a finished Job away would be given it again, and run it again.
    const job = dropAt(object, ["spec"], "ttlSecondsAfterFinished");
    if (valueAt(job, ["spec", "manualSelector"])) return job;
    const unselected = dropAt(job, ["spec", "selector", "matchLabels"], ...JOB_UID_LABELS);
    return dropAt(unselected, ["spec", "template", "metadata", "labels"], ...JOB_UID_LABELS, ...JOB_NAME_LABELS);
  },

  Service: (object) =>
    valueAt(object, ["spec", "clusterIP"]) === "None" ? object : dropAt(object, ["spec"], "clusterIP", "clusterIPs"),

  ServiceAccount(object) {
    const isToken = (secret: unknown) => String(valueAt(secret, ["name"])).startsWith(`${object.metadata.name}-token-`);
    return isList(object.secrets) ? { ...object, secrets: object.secrets.filter((each) => !isToken(each)) } : object;
  },

  Secret: (object) =>
    object.type === "kubernetes.io/service-account-token"
      ? dropAnnotations(dropAt(object, [], "data"), "kubernetes.io/service-account.uid")
      : object,

  PersistentVolumeClaim: (object) => dropAnnotations(object, "volume.kubernetes.io/selected-node"),
};

/** An object without what holds only on the hub. */
export function stripped(object: Manifest): Manifest {
  const general = dropAt(dropAt(object, [], "status"), ["metadata"], ...SET_BY_SERVER);
  return own(LOCAL_FIELDS, groupKindOf(object))?.(general) ?? general;
}
