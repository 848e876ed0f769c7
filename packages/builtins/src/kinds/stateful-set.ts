import { statusPart } from "@orrery/apiserver";
import { dnsLabel, equal, type FieldErrors, forbidden, invalid, nonNegative, oneOf } from "@orrery/model";
import type { StatefulSet, StatefulSetSpec } from "../generated/types.ts";
import { itemsAt, optionalName, specChanged } from "../validation/basics.ts";
import { validateClaimSpec } from "../validation/claim-spec.ts";
import { goForm } from "../validation/go-form.ts";
import type { Behaviour } from "./behaviour.ts";
import { statusCounts, templateWarnings, validateSelectorAndTemplate } from "./pod-owners.ts";
import { scaleView } from "./scale.ts";

const IMMUTABLE = ["selector", "volumeClaimTemplates", "serviceName", "podManagementPolicy"] as const;

function* validatePolicies(spec: StatefulSetSpec): FieldErrors {
  const {
    podManagementPolicy: policy,
    updateStrategy: strategy,
    persistentVolumeClaimRetentionPolicy: retention,
  } = spec;
  if (policy !== "OrderedReady" && policy !== "Parallel") {
    yield invalid("spec.podManagementPolicy", policy, "must be 'OrderedReady' or 'Parallel'");
  }
  if (strategy.type === "RollingUpdate") {
    yield* nonNegative("spec.updateStrategy.rollingUpdate.partition", strategy.rollingUpdate?.partition);
  } else if (strategy.type !== "OnDelete") {
    yield invalid(
      "spec.updateStrategy",
      goForm(strategy, "apps.v1.StatefulSetUpdateStrategy"),
      "must be 'RollingUpdate' or 'OnDelete'",
    );
  } else if (strategy.rollingUpdate) {
    const shown = goForm(strategy.rollingUpdate, "apps.v1.RollingUpdateStatefulSetStrategy");
    yield invalid("spec.updateStrategy.rollingUpdate", shown, "only allowed for updateStrategy 'RollingUpdate'");
  }
  for (const when of ["whenDeleted", "whenScaled"] as const) {
    yield* oneOf(`spec.persistentVolumeClaimRetentionPolicy.${when}`, retention?.[when], ["Retain", "Delete"]);
  }
}

/** The spec as its pods will have it: each claim template becomes a volume that containers may mount. */
function withClaimVolumes(spec: StatefulSetSpec): StatefulSetSpec {
  const names = [...new Set(spec.volumeClaimTemplates?.map(({ metadata }) => metadata.name ?? ""))];
  const claims = names.map((name) => ({ name, persistentVolumeClaim: { claimName: name } }));
  const volumes = [...claims, ...(spec.template.spec.volumes ?? []).filter(({ name }) => !names.includes(name))];
  return { ...spec, template: { ...spec.template, spec: { ...spec.template.spec, volumes } } };
}

export const statefulSetBehaviour: Behaviour<StatefulSet> = {
  subresources: {
    status: statusPart<StatefulSet>(
      statusCounts(
        "replicas",
        "readyReplicas",
        "currentReplicas",
        "updatedReplicas",
        "availableReplicas",
        "observedGeneration",
        "collisionCount",
      ),
    ),
    scale: scaleView<StatefulSet>(({ spec }) => spec.selector),
  },
  nameSyntax: dnsLabel,
  raisesGeneration: specChanged,

  *warnings(set, old) {
    yield* templateWarnings(set, old);
    if ((set.spec.revisionHistoryLimit ?? 0) < 0)
      yield "spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended";
  },

  *validate({ spec }, old) {
    yield* validatePolicies(spec);
    for (const [claim, at] of itemsAt("spec.volumeClaimTemplates", old ? [] : spec.volumeClaimTemplates))
      yield* validateClaimSpec(claim.spec, `${at}.spec`);
    yield* nonNegative("spec.replicas", spec.replicas);
    yield* nonNegative("spec.minReadySeconds", spec.minReadySeconds);
    yield* nonNegative("spec.ordinals.start", spec.ordinals?.start);
    if (!old) yield* optionalName("spec.serviceName", spec.serviceName, dnsLabel);
    yield* validateSelectorAndTemplate(withClaimVolumes(spec), undefined, "statefulset", "StatefulSet");
    if (old && IMMUTABLE.some((field) => !equal(spec[field], old.spec[field]))) {
      const mutable =
        "'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds'";
      yield forbidden("spec", `updates to statefulset spec for fields other than ${mutable} are forbidden`);
    }
  },
};
