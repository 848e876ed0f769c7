// The ClusterClass webhook of Cluster API v1.14. A class may lose whatever no Cluster uses.
import { ApiError, type FieldErrors, forbidden, goQuote, invalid, keyOfObject } from "@orrery/model";
import type { Cluster, ClusterClass } from "../../api/index.ts";
import { definitionFaults } from "../../variables/index.ts";
import { isTemplateKind, slotsOf } from "../class-templates.ts";
import { denial, type Webhook } from "../webhook.ts";
import { incompatibilities, pathOf, usersOf } from "./classes.ts";
import { patchFaults } from "./patches.ts";

const workerNamesOf = ({ spec }: ClusterClass) => spec.workers?.machineDeployments?.map((worker) => worker.class) ?? [];

function* lossesTo(
  { metadata, spec: { topology } }: Cluster,
  old: ClusterClass,
  clusterClass: ClusterClass,
): FieldErrors {
  for (const { class: name } of topology?.workers?.machineDeployments ?? []) {
    if (!workerNamesOf(old).includes(name) || workerNamesOf(clusterClass).includes(name)) continue;
    const why = `MachineDeploymentClass ${goQuote(name)} cannot be deleted because it is used by Cluster ${goQuote(metadata.name)}`;
    yield forbidden("spec.workers.machineDeployments", why);
  }
  const { kubernetesVersions: versions } = clusterClass.spec;
  if (topology && versions?.length && !versions.includes(topology.version)) {
    const why = `Kubernetes Version ${topology.version} is used by Cluster ${goQuote(metadata.name)} but not set in ClusterClass`;
    yield forbidden("spec.kubernetesVersions", why);
  }
}

export const webhook: Webhook<ClusterClass> = {
  *faults({ object, old, cluster }) {
    for (const slot of slotsOf(object).filter(({ ref }) => !isTemplateKind(ref.kind))) {
      yield invalid(`${pathOf(slot)}.kind`, slot.ref.kind, 'template kind must be of form "<name>Template"');
    }
    yield* definitionFaults(object.spec.variables);
    yield* patchFaults(object);
    if (!old) return;
    yield* incompatibilities(old, object);
    for (const user of usersOf(old, cluster.read)) yield* lossesTo(user, old, object);
  },

  checkDeletion(request) {
    const { kind, object, cluster } = request;
    const users = usersOf(object, cluster.read).map(keyOfObject).toSorted();
    if (users.length === 0) return;
    const why = `ClusterClass cannot be deleted because it is used by Cluster(s): ${users.join(", ")}`;
    // Upstream names the kind where the resource belongs.
    throw denial(
      "validation",
      request,
      ApiError.forbidden({ group: kind.group, plural: kind.kind }, object.metadata.name, why),
    );
  },
};
