import type { WorldOptions } from "@orrery/world";
import { checkExpressions, concernsCel } from "../cel/precheck.ts";
import { SourceError } from "../errors.ts";
import type { Entry } from "../files/discover.ts";
import type { Document } from "../files/documents.ts";
import type { Source } from "../files/source.ts";
import { checkClusters, checkHubToJoin } from "./clusters.ts";
import { scenario as scenarioSchema } from "./schema.ts";
import { parseStep, type Step } from "./step.ts";
import { validated } from "./validate.ts";

export interface Scenario {
  readonly name?: string;
  readonly description?: string;
  readonly world: WorldOptions;
  readonly source: Source;
  /** As they are written. `withPlugins` loads them. */
  readonly pluginFiles: readonly string[];
  /** Each step once, as in its first round. */
  readonly outline: readonly Step[];
  /** A step with `repeat` comes that many times. */
  steps(): Iterable<Step>;
}

const isCheck = ({ verb, fails }: Step): boolean =>
  verb === "expect" || verb === "always" || verb === "snapshot" || fails !== undefined;

function* allRounds(firstRounds: readonly Step[], parse: (index: number, round: number) => Step): Iterable<Step> {
  for (const first of firstRounds) {
    yield first;
    for (let round = 1; round < (first.repeat ?? 1); round++) yield parse(first.number - 1, round);
  }
}

/** All but the steps, which are left as they are written. */
export function parseHead(value: unknown, source: Source) {
  const {
    steps: written,
    name,
    description,
    clusters,
    plugins = [],
    ...options
  } = validated(scenarioSchema, value, source, "a scenario");
  if (clusters) checkClusters(clusters, source.at("clusters"));
  checkHubToJoin(options.settings, clusters, source.at("settings"));
  const filled = clusters && Object.fromEntries(Object.entries(clusters).map(([key, given]) => [key, given ?? {}]));
  return { name, description, world: { ...options, clusters: filled }, pluginFiles: plugins, written };
}

/** Checks all that can be checked without a world, so that a slip in the last step is found before the first one runs. */
function scenarioIn({ value, source, repeatedKey }: Document): Scenario {
  if (repeatedKey) throw repeatedKey;
  const { written, ...head } = parseHead(value, source);

  const parse = (index: number, round: number) =>
    parseStep(written[index], index + 1, source.at("steps", index), round);
  const firstRounds = written.map((_, index) => parse(index, 0));
  if (!firstRounds.some(isCheck))
    throw source.error("the scenario checks nothing: it needs an expect, always, snapshot or fails");

  checkExpressions(allRounds(firstRounds.filter(concernsCel), parse));
  return { ...head, source, outline: firstRounds, steps: () => allRounds(firstRounds, parse) };
}

const parsed = new WeakMap<Document, Scenario>();

/** A Scenario holds nothing of a run, so a document is parsed once, however often it is run. */
export function parseScenario(document: Document): Scenario {
  let scenario = parsed.get(document);
  if (!scenario) parsed.set(document, (scenario = scenarioIn(document)));
  return scenario;
}

/** The steps as they are written, whether or not a run comes to them. Throws if the scenario has an error. */
export function outlineOf({ document }: Entry): readonly Step[] {
  if (document instanceof SourceError) throw document;
  return parseScenario(document).outline;
}
