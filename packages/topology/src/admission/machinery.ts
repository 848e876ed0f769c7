import type { AdmissionRequest, KindDefinition } from "@orrery/apiserver";
import { type JsonSchema, loneValues } from "@orrery/crd";
import { ApiError, forbidden, type KubeObject, listFaults, own } from "@orrery/model";
import { featureGateSetting, type Rules, rulesSetting } from "../api/index.ts";
import { machineWebhooks } from "./machines.ts";
import * as v1_0Class from "./v1.0/cluster-class.ts";
import * as v1_0Cluster from "./v1.0/cluster.ts";
import * as v1_14Class from "./v1.14/cluster-class.ts";
import * as v1_14Cluster from "./v1.14/cluster.ts";
import { denial, denyIfAny, GATE_IS_OFF, type Webhook } from "./webhook.ts";

const WEBHOOKS: Record<Rules, Readonly<Record<string, Webhook>>> = {
  "v1.0": { Cluster: v1_0Cluster.webhook, ClusterClass: v1_0Class.webhook, ...machineWebhooks("v1.0") },
  "v1.14": { Cluster: v1_14Cluster.webhook, ClusterClass: v1_14Class.webhook, ...machineWebhooks("v1.14") },
};

const webhookFor = ({ kind, cluster }: AdmissionRequest) =>
  own(WEBHOOKS[cluster.settings.get(rulesSetting)], kind.kind);

function hasWrongTypes({ kind, object }: AdmissionRequest): boolean {
  const schema: JsonSchema | undefined = (kind as KindDefinition).custom?.published();
  const faults = loneValues().keywordFaults(schema?.properties?.spec ?? {}, object.spec ?? {}, "spec");
  return faults.some(({ reason }) => reason === "FieldValueTypeInvalid");
}

export function mutate(request: AdmissionRequest): KubeObject {
  const webhook = webhookFor(request);
  // The schema, which is checked next, says which field has the wrong type.
  if (!webhook?.withDefaults || hasWrongTypes(request)) return request.object;
  return webhook.withDefaults(request);
}

export function validate(request: AdmissionRequest): void {
  const webhook = webhookFor(request);
  if (request.operation === "delete") return webhook?.checkDeletion?.(request);
  if (request.kind.kind === "ClusterClass" && !request.cluster.settings.get(featureGateSetting)) {
    const message = listFaults([forbidden("spec", GATE_IS_OFF)]);
    throw denial("validation", request, new ApiError({ code: 403, reason: "Forbidden", message }));
  }
  denyIfAny("validation", request, webhook?.faults(request) ?? []);
}
