// The differences that the sequences meet and docs/fidelity.md lists.
import type { Difference } from "./comparison.ts";

/** Each matches the kind, the method and path of the request, what differs, the real server's answer and the request's body. */
const LISTED: RegExp[] = [
  /^ServiceAccount (PUT|PATCH|POST) .*managedFields: want nothing/,
  /^DaemonSet GET .*metadata\.annotations(: want nothing|\.deprecated)/,
  /^PersistentVolumeClaim .* isNewVersion: want true/,
  /^ConfigMap (PUT|PATCH) .*"field":"(data|binaryData)".*field is immutable when.*"(data|binaryData)":\{\}/,
  /managedFields(: want \[|.*\.f:(rules|limits|endpoints|ports): want \{\}, got nothing).*"(rules|limits|endpoints|ports)":\[\]/,
  /warnings: want .*overlapping paths/,
  /^Service \w+ \S+\/status .*must be specified when `ip` is set/,
  /^Service .*want 500, got 422.*duplicate nodePort/,
  /causes\.\d+\.message: .*\.port".*Invalid value: \\"\\": must contain/,
  /^Secret .*causes\.\d+\.message: .*secret contents redacted.*invalid character/,
];

export function isListed(kind: string, { moves, detail, real }: Difference): boolean {
  const { method = "GET", path, body, edit } = moves[moves.length - 1];
  const text = [kind, method, path, detail, JSON.stringify(real.body), JSON.stringify(body ?? edit)].join(" ");
  return LISTED.some((pattern) => pattern.test(text));
}
