// The differences that the sequences meet and docs/fidelity.md lists.
import type { Difference } from "./comparison.ts";

interface Deviation {
  readonly kind?: string;
  /** Matches the place where the answers first differ, and how. */
  readonly detail: RegExp;
  /** Matches the real server's answer. */
  readonly real?: RegExp;
  /** Matches the requests so far. */
  readonly sent?: RegExp;
}

const EMPTY_LISTS: Deviation[] = [
  { kind: "ConfigMap", detail: /^status|causes/, real: /is immutable when/, sent: /"(data|binaryData)":\{\}/ },
  {
    kind: "StorageClass",
    detail: /^status|causes/,
    real: /updates to parameters/,
    sent: /"parameters":\{(\}|"type":null)/,
  },
  {
    kind: "PersistentVolumeClaim",
    detail: /causes/,
    real: /less than status\.capacity/,
    sent: /"requests":\{(\}|"storage":null)/,
  },
  { kind: "ClusterRole", detail: /managedFields/, sent: /"matchLabels":\{(\}|"app":null)/ },
  { detail: /managedFields/, sent: /"(rules|limits|endpoints|ports)":\[\]/ },
  {
    kind: "Gadget",
    detail: /^isNewVersion: want true/,
    sent: /"(ownerReferences|finalizers)":\[\]|"(labels|annotations)":\{\}/,
  },
];

const OWNERSHIP: Deviation[] = [
  { kind: "ServiceAccount", detail: /managedFields: want nothing/, sent: /secrets/ },
  { kind: "Gadget", detail: /managedFields: want nothing/ },
  { kind: "Service", detail: /internalTrafficPolicy: want/, sent: /ExternalName/ },
];

const WORDING: Deviation[] = [
  { detail: /causes\.\d+\.message/, real: /\.port","[^}]*Invalid value: \\"\\": must contain/ },
  { kind: "Secret", detail: /causes\.\d+\.message/, real: /redacted>\\": invalid character/ },
  { kind: "Gadget", detail: /^body\.message/, real: /no kind is registered for the type v1\.Scale/ },
];

const LISTED: Deviation[] = [
  ...EMPTY_LISTS,
  ...OWNERSHIP,
  ...WORDING,
  { detail: /^warnings: want .*overlapping paths/ },
  { kind: "DaemonSet", detail: /\.annotations(\.deprecated\S*)?: want nothing/, real: /PartialObjectMetadata/ },
  { kind: "Gadget", detail: /^status: want 500/, real: /convert CR to an invalid group.version: autoscaling/ },
  { kind: "Pod", detail: /^status|causes/, real: /"spec\.nodeName"/, sent: /\/binding/ },
  {
    kind: "Service",
    detail: /^body\.spec|^status: want 422, got 201/,
    sent: /"(PUT|PATCH)","path":"[^"]*\/status(?!.*"path":)/,
  },
  { kind: "PersistentVolumeClaim", detail: /^isNewVersion: want true/ },
  { kind: "Service", detail: /^status|causes/, real: /must be specified when `ip` is set/ },
  { kind: "Service", detail: /^status: want 500, got 422/, real: /duplicate nodePort/ },
];

export const isListed = (kind: string, { moves, detail, real }: Difference): boolean =>
  LISTED.some(
    (listed) =>
      (listed.kind ?? kind) === kind &&
      listed.detail.test(detail) &&
      (listed.real?.test(JSON.stringify(real.body)) ?? true) &&
      (listed.sent?.test(JSON.stringify(moves)) ?? true),
  );
