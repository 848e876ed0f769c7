import type { ClusterContext, Part } from "@orrery/apiserver";
import {
  dnsLabel,
  dnsSubdomain,
  duplicate,
  type FieldErrors,
  forbidden,
  goQuote,
  invalid,
  invalidIf,
  type KubeObject,
  oneOf,
  pathSegment,
  required,
  type Syntax,
  timestamp,
} from "@orrery/model";
import { isRepeat, itemsAt, present, requiredOneOf } from "../validation/basics.ts";
import { THE_USER } from "./authentication.ts";
import type { Behaviour } from "./behaviour.ts";

interface SigningCondition {
  readonly type: string;
  readonly status: string;
  readonly lastUpdateTime?: string | null;
  readonly lastTransitionTime?: string | null;
}

interface SigningRequest extends KubeObject {
  readonly spec: {
    readonly request: string | null;
    readonly signerName: string;
    readonly expirationSeconds?: number;
    readonly usages?: readonly string[];
  };
  readonly status: { readonly conditions?: readonly SigningCondition[]; readonly certificate?: string };
}

const VERDICTS = ["Approved", "Denied"];
const FINAL_CONDITIONS = [...VERDICTS, "Failed"];
const SHORTEST_LIFE = 600;

const USAGES = `any, cert sign, client auth, code signing, content commitment, crl sign, data encipherment,
  decipher only, digital signature, email protection, encipher only, ipsec end system, ipsec tunnel, ipsec user,
  key agreement, key encipherment, microsoft sgc, netscape sgc, ocsp signing, s/mime, server auth, signing,
  timestamping`.split(/,\s+/);

function* validateSigner(name: string): FieldErrors {
  const path = "spec.signerName";
  if (!name) return yield required(path);
  if (name === "kubernetes.io/legacy-unknown")
    yield invalid(path, name, "the legacy signerName is not allowed via this API version");
  const [domain = "", signer, extra] = name.split("/");
  if (signer === undefined || extra !== undefined) {
    return yield invalid(path, name, "must be a fully qualified domain and path of the form 'example.com/signer-name'");
  }
  const labelFaults = (text: string, syntax: Syntax) =>
    text.split(".").flatMap((label) =>
      invalidIf(
        path,
        text,
        syntax(label).map((why) => `validating label ${goQuote(label)}: ${why}`),
      ),
    );
  yield* labelFaults(domain, dnsLabel);
  if (!domain.includes("."))
    yield invalid(path, domain, "should be a domain with at least two segments separated by dots");
  yield* labelFaults(signer, dnsSubdomain);
}

function* validateSpec({
  request,
  usages,
  signerName,
  expirationSeconds = SHORTEST_LIFE,
}: SigningRequest["spec"]): FieldErrors {
  if (!atob(request ?? "").includes("-----BEGIN CERTIFICATE REQUEST-----")) {
    yield invalid("spec.request", request, "PEM block type must be CERTIFICATE REQUEST");
  }
  yield* present("spec.usages", usages);
  const seen = new Set<string>();
  for (const [usage, at] of itemsAt("spec.usages", usages)) {
    yield* oneOf(at, usage, USAGES);
    if (isRepeat(seen, usage)) yield duplicate(at, usage);
  }
  yield* validateSigner(signerName);
  if (expirationSeconds < SHORTEST_LIFE) {
    yield invalid(
      "spec.expirationSeconds",
      expirationSeconds,
      "may not specify a duration less than 600 seconds (10 minutes)",
    );
  }
}

const ofType = ({ status }: SigningRequest, type: string): SigningCondition[] =>
  status.conditions?.filter((condition) => condition.type === type) ?? [];

function* validateConditions(request: SigningRequest, old: SigningRequest): FieldErrors {
  const seen = new Set<string>();
  for (const [{ type, status }, at] of itemsAt("status.conditions", request.status.conditions)) {
    yield* present(`${at}.type`, type);
    yield* requiredOneOf(
      `${at}.status`,
      status,
      FINAL_CONDITIONS.includes(type) ? ["True"] : ["False", "True", "Unknown"],
    );
    if (isRepeat(seen, type)) yield duplicate(`${at}.type`, type);
    if (VERDICTS.includes(type) && VERDICTS.every((verdict) => seen.has(verdict))) {
      yield invalid("status.conditions", type, "Approved and Denied conditions are mutually exclusive");
    }
  }
  for (const type of FINAL_CONDITIONS) {
    if (ofType(request, type).length < ofType(old, type).length) {
      yield forbidden("status.conditions", `updates may not remove a condition of type "${type}"`);
    }
  }
}

function stamped(
  { status }: SigningRequest,
  old: SigningRequest,
  cluster: ClusterContext,
): SigningCondition[] | undefined {
  const now = timestamp(cluster.now());
  return status.conditions?.map((condition) => {
    const before = ofType(old, condition.type).find((each) => each.status === condition.status);
    return {
      ...condition,
      lastUpdateTime: condition.lastUpdateTime ?? now,
      lastTransitionTime: condition.lastTransitionTime ?? before?.lastTransitionTime ?? now,
    };
  });
}

/** For the approver, who gives the verdict and may not touch the certificate. */
const approval: Part<SigningRequest> = {
  type: "part",
  ignores: ["spec", "status.certificate"],
  prepare: (request, old, cluster) => ({
    ...request,
    spec: old.spec,
    status: { ...old.status, conditions: stamped(request, old, cluster) },
  }),
  validate: validateConditions,
};

/** For the signer, who gives the certificate and may not touch the verdict. */
const status: Part<SigningRequest> = {
  type: "part",
  ignores: ["spec", "status.conditions"],
  prepare(request, old, cluster) {
    const conditions = stamped(request, old, cluster)?.map((condition) =>
      VERDICTS.includes(condition.type) ? (ofType(old, condition.type)[0] ?? condition) : condition,
    );
    return { ...request, spec: old.spec, status: { ...request.status, conditions } };
  },
  *validate(request, old) {
    yield* validateConditions(request, old);
    for (const type of VERDICTS) {
      if (ofType(request, type).length > ofType(old, type).length) {
        yield forbidden("status.conditions", `updates may not add a condition of type "${type}"`);
      }
    }
    if (old.status.certificate && request.status.certificate !== old.status.certificate) {
      yield forbidden("status.certificate", "updates may not modify existing certificate content");
    }
  },
};

export const signingRequestBehaviour: Behaviour<SigningRequest> = {
  subresources: { approval, status },
  nameSyntax: pathSegment,
  selectableFields: ({ spec }) => ({ "spec.signerName": spec.signerName }),
  prepare: (request, old) => ({ ...request, spec: old?.spec ?? { ...request.spec, ...THE_USER, extra: undefined } }),
  validate: ({ spec }, old) => (old ? [] : validateSpec(spec)),
};
