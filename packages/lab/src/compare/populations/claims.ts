import { type JsonRecord, MAX_LABEL_LENGTH } from "@orrery/model";
import { collision, growing, type Population, type Subject } from "../population.ts";
import { application } from "./vocabulary.ts";

type Claim = { readonly template: string; readonly set: string; readonly ordinal: number };

/** A StatefulSet with a longer name may get no pod, since its revision's name must fit in a label. */
const LONGEST_SET = 52;
const REPLICAS = 3;

const claim = (template: string, set: string, ordinal = 0, namespace = "default"): Subject<Claim> => ({
  inputs: { template, set, ordinal },
  namespace,
});

/** The template takes as much of the padding as it can, and the set the rest. */
const padded = (padding: string, end: string) =>
  claim(padding.slice(0, MAX_LABEL_LENGTH), padding.slice(MAX_LABEL_LENGTH) + end);

const LONGEST_PADDING = MAX_LABEL_LENGTH + LONGEST_SET - 1;

function sample(seed: number, index: number): Subject<Claim> {
  const { namespace, app, luck } = application(seed, Math.floor(index / (2 * REPLICAS)));
  const isFirst = index % (2 * REPLICAS) < REPLICAS;
  const ordinal = index % REPLICAS;
  // Two teams in a hundred put the region now in the claim and now in the set.
  if (luck < 2) return claim(isFirst ? "data-eu" : "data", isFirst ? app : `eu-${app}`, ordinal, namespace);
  return claim(isFirst ? "data" : luck < 50 ? "wal" : "logs", app, ordinal, namespace);
}

const statefulSetOf = ({ inputs: { template, set, ordinal } }: Subject<Claim>): JsonRecord => ({
  apiVersion: "apps/v1",
  kind: "StatefulSet",
  metadata: { name: set },
  spec: {
    ...(ordinal > 0 && { ordinals: { start: ordinal } }),
    selector: { matchLabels: { app: set } },
    template: { metadata: { labels: { app: set } }, spec: { containers: [{ name: "main", image: "postgres" }] } },
    volumeClaimTemplates: [
      {
        metadata: { name: template },
        spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
      },
    ],
  },
});

export const claims: Population<Claim> = {
  sample,
  sourceName: ({ set }) => set,
  probes: [
    collision(
      "shifted separators",
      [claim("ab", "c"), claim("a", "bc")],
      [claim("a", "b", 10), claim("a", "b1")],
      [claim("a-b", "c"), claim("a", "b-c")],
    ),
    collision(
      "truncation",
      ...growing(LONGEST_SET - 1, (stem) => [claim("a", `${stem}a`), claim("a", `${stem}b`)]),
      ...growing(LONGEST_PADDING, (padding) => [padded(padding, "a"), padded(padding, "b")]),
    ),
    { cause: "characters", seeks: "invalid", attempts: growing(LONGEST_PADDING, (padding) => [padded(padding, "a")]) },
    { cause: "length", seeks: "too-long", attempts: growing(LONGEST_PADDING, (padding) => [padded(padding, "a")]) },
  ],
  variations: [(token) => claim("a", token), (token) => padded("x".repeat(LONGEST_PADDING - token.length), token)],
  stage: (subjects) => ({ steps: [{ apply: subjects.map(statefulSetOf) }] }),
};
