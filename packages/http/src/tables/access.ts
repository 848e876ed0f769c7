// Who may make a request, whether it is admitted, and how soon it is served.
import type { Api } from "@orrery/builtins";
import { type Condition, conditionOf, type KubeObject, type LabelSelector, SECOND, humanDuration } from "@orrery/model";
import { age, count, framed, integer, name, NONE, selectorText, table, text, UNSET, wide } from "./columns.ts";

interface SigningRequest extends KubeObject {
  readonly spec: { readonly signerName: string; readonly username?: string; readonly expirationSeconds?: number };
  readonly status: { readonly conditions?: readonly Condition[]; readonly certificate?: string };
}

interface Policy extends KubeObject {
  readonly spec: {
    readonly validations?: readonly object[];
    readonly paramKind?: { readonly apiVersion: string; readonly kind: string };
  };
}

interface PolicyBinding extends KubeObject {
  readonly spec: {
    readonly policyName?: string;
    readonly paramRef?: { readonly name?: string; readonly namespace?: string; readonly selector?: LabelSelector };
  };
}

interface FlowSchema extends KubeObject {
  readonly spec: {
    readonly priorityLevelConfiguration: { readonly name: string };
    readonly matchingPrecedence: number;
    readonly distinguisherMethod?: { readonly type: string };
  };
  readonly status: { readonly conditions?: readonly Condition[] };
}

type Queuing = Readonly<Record<"queues" | "handSize" | "queueLengthLimit", number>>;

interface PriorityLevel extends KubeObject {
  readonly spec: {
    readonly type: string;
    readonly limited?: {
      readonly nominalConcurrencyShares?: number;
      readonly limitResponse: { readonly queuing?: Queuing };
    };
  };
}

const subjectsOf =
  (kind: string) =>
  ({ subjects = [] }: Api.RoleBinding) =>
    subjects
      .filter((subject) => subject.kind === kind)
      .map((subject) => (kind === "ServiceAccount" ? `${subject.namespace ?? ""}/${subject.name}` : subject.name))
      .join(", ");

const binding = framed<Api.RoleBinding>(
  text("Role", "The role that it grants.", ({ roleRef }) => `${roleRef.kind}/${roleRef.name}`),
  wide(text("Users", "The users that get it.", subjectsOf("User"))),
  wide(text("Groups", "The groups that get it.", subjectsOf("Group"))),
  wide(text("ServiceAccounts", "The service accounts that get it.", subjectsOf("ServiceAccount"))),
);

const webhookConfiguration = framed<KubeObject & { readonly webhooks?: readonly object[] }>(
  integer("Webhooks", "Its number of webhooks.", ({ webhooks }) => count(webhooks)),
);

function signingState({ status }: SigningRequest): string {
  const decision = ["Denied", "Approved"].find((type) => conditionOf(status, type)) ?? "Pending";
  return [decision, conditionOf(status, "Failed") && "Failed", status.certificate && "Issued"]
    .filter(Boolean)
    .join(",");
}

function parametersOf({ spec: { paramRef } }: PolicyBinding): string {
  if (paramRef?.name) return `${paramRef.namespace || "*"}/${paramRef.name}`;
  return paramRef?.selector ? selectorText(paramRef.selector) : UNSET;
}

const queuing =
  (field: keyof Queuing) =>
  ({ spec }: PriorityLevel) =>
    spec.limited?.limitResponse.queuing?.[field] ?? NONE;

export const accessTables = {
  ServiceAccount: framed<Api.ServiceAccount>(
    text("Secrets", "Its number of secrets.", ({ secrets }) => count(secrets)),
  ),
  "RoleBinding.rbac.authorization.k8s.io": binding,
  "ClusterRoleBinding.rbac.authorization.k8s.io": binding,
  "CertificateSigningRequest.certificates.k8s.io": table<SigningRequest>(
    name,
    age,
    text("SignerName", "Who is asked to sign.", ({ spec }) => spec.signerName || NONE),
    text("Requestor", "Who asks.", ({ spec }) => spec.username ?? ""),
    text("RequestedDuration", "How long the certificate should last.", ({ spec: { expirationSeconds: seconds } }) =>
      seconds === undefined ? NONE : humanDuration(seconds * SECOND),
    ),
    text("Condition", "What became of the request.", signingState),
  ),
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": webhookConfiguration,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": webhookConfiguration,
  "ValidatingAdmissionPolicy.admissionregistration.k8s.io": framed<Policy>(
    integer("Validations", "Its number of checks.", ({ spec }) => count(spec.validations)),
    text("ParamKind", "The kind of its parameters.", ({ spec: { paramKind: it } }) =>
      it ? `${it.apiVersion}/${it.kind}` : UNSET,
    ),
  ),
  "ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": framed<PolicyBinding>(
    text("PolicyName", "The policy that it puts in force.", ({ spec }) => spec.policyName ?? ""),
    text("ParamRef", "Where the parameters are.", parametersOf),
  ),
  "FlowSchema.flowcontrol.apiserver.k8s.io": table<FlowSchema>(
    name,
    text("PriorityLevel", "The level of its requests.", ({ spec }) => spec.priorityLevelConfiguration.name),
    text("MatchingPrecedence", "The lowest that matches wins.", ({ spec }) => spec.matchingPrecedence),
    text("DistinguisherMethod", "What tells its flows apart.", ({ spec }) => spec.distinguisherMethod?.type ?? NONE),
    age,
    text("MissingPL", "Whether its level is missing.", ({ status }) => conditionOf(status, "Dangling")?.status ?? "?"),
  ),
  "PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io": framed<PriorityLevel>(
    text("Type", "Limited or Exempt.", ({ spec }) => spec.type),
    text(
      "NominalConcurrencyShares",
      "Its share of the server.",
      ({ spec }) => spec.limited?.nominalConcurrencyShares ?? NONE,
    ),
    text("Queues", "Its number of queues.", queuing("queues")),
    text("HandSize", "The queues that one flow may use.", queuing("handSize")),
    text("QueueLengthLimit", "The requests that a queue holds.", queuing("queueLengthLimit")),
  ),
};
