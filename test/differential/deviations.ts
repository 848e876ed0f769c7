// The differences that the sequences meet and docs/fidelity.md lists. A sequence ends at the first, since the two
// servers may hold different objects after it.
import type { Difference } from "./comparison.ts";

/** Each matches the kind, the method and path of the request, and what differs. */
const LISTED = [
  /^DaemonSet POST .*managedFields.* want .*template\.generation|^DaemonSet POST .*template\.generation: want/,
  /^Job POST .*managedFields\.\d\.fieldsV1\.f:metadata(\.f:labels)?: want .*f:app/,
  /^Job POST .*metadata\.labels\.batch\.kubernetes\.io\/controller-uid: want nothing/,
  /^ServiceAccount PUT .*managedFields: want nothing/,
  /^Gadget PUT \S+\/status .*fieldsV1\.f:metadata: want nothing/,
  /^Service PUT \S+\/status .*status: want 201, got 404/,
  /^Event PUT .*status: want 201, got 500/,
  /^HorizontalPodAutoscaler .*want 422, got 20.*at least one Policy/,
  /^Role GET .*rows: want null, got \[\]/,
  /warnings: want .*got nothing.*does not match the namespace/,
];

export function isListed(kind: string, { requests, detail, real }: Difference): boolean {
  const { method = "GET", path = "" } = requests.at(-1) ?? {};
  return LISTED.some((pattern) =>
    pattern.test(`${kind} ${method} ${path} ${detail} ${JSON.stringify(real.body.message)}`),
  );
}
