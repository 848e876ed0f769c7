// The scenario format. Files are checked against this, and the JSON Schema for editors is made from it.
import { isRecord } from "@orrery/model";
import { PROBLEMS } from "@orrery/naming";
import { LIMITS } from "@orrery/world";
import * as z from "zod";
import { fault } from "./fault.ts";
import { anyMapping, choice, duration, either, instant, mapping, oneOrMore, text, wholeNumber } from "./values.ts";

const MAX_REPEAT = 100_000;

const INSIDE_THE_VERB = "it belongs inside the step's verb; indent it further";

const target = {
  kind: text.describe("Whatever kubectl takes: Pod, pods, po, deployments.apps."),
  name: text.optional(),
  namespace: text.optional().describe('"default" unless given. "*" means all.'),
  cluster: text.optional(),
  selector: text.optional().describe("A label selector, as for kubectl -l."),
  where: anyMapping.optional().describe("Selects only the objects that contain this subset."),
};

const writeTarget = { ...target, limit: z.int().min(1).optional().describe("Only the first N, by name.") };

const count = either(
  isRecord,
  mapping({ min: wholeNumber.optional(), max: wholeNumber.optional() }),
  wholeNumber,
).describe("How many are selected: a number, or {min, max}.");

const within = duration.optional().describe("Time may advance by up to this long, until all the step's checks hold.");

const cel = text.describe("A CEL expression that must be true: of every selected object, as `self`, or else once.");

export const objectCheck = mapping(
  {
    ...target,
    count: count.optional(),
    names: z.array(text).optional().describe("Names and patterns (*, ?) that pair off with the selected objects."),
    match: anyMapping.optional().describe("A subset that every selected object contains."),
    cel: cel.optional(),
    changes: choice("kind of change", ["create", "update", "delete"])
      .optional()
      .describe("Check entries of the change log, not objects."),
    by: text.optional().describe("With `changes`: the controller that wrote them, or `scenario`."),
    within,
  },
  { limit: "only writes take a limit; a check takes `count`" },
);

export const problemCheck = mapping({
  problem: choice("problem", PROBLEMS),
  site: text.optional(),
  name: text.optional(),
  count: count.optional(),
  within,
});

const NEEDS_A_KIND = Object.keys(objectCheck.shape).map((key) => [key, "the check needs a `kind`"] as const);

export const worldCheck = mapping({ cel, cluster: text.optional(), within }, Object.fromEntries(NEEDS_A_KIND));

const checks = oneOrMore(
  either(
    (check) => isRecord(check) && "problem" in check,
    problemCheck,
    either((check) => isRecord(check) && "cel" in check && !("kind" in check), worldCheck, objectCheck),
  ),
);

/** CEL's own words and the names of its types, and `self`. */
const TAKEN_NAMES =
  `self true false null in as break const continue else for function if import let loop package namespace
  return var void while bool bytes double int list map null_type optional_type string type uint`.split(/\s+/);

const variable = text
  .regex(/^[A-Za-z_]\w*$/, "a name in CEL has only letters, digits and _, and does not start with a digit")
  .refine((name) => !TAKEN_NAMES.includes(name), "that name means something else in CEL");

const manifests = oneOrMore(either((value) => typeof value === "string", text, anyMapping));

const scheme = either(
  isRecord,
  mapping({ cel: text.describe("An expression over the site's inputs and collisionCount.") }),
  text,
);

const naming = z.record(z.string(), scheme).describe("A scheme for each of some name sites.");

export const VERBS = {
  apply: manifests.describe("Objects, files or folders, written as by kubectl apply."),
  create: manifests.describe("Objects, files or folders, written as by kubectl create."),
  patch: mapping({
    ...writeTarget,
    merge: anyMapping.optional(),
    strategic: anyMapping.optional(),
    json: z.array(anyMapping).optional(),
    subresource: text.optional(),
  }).describe("A target, and one of merge, strategic and json."),
  scale: mapping({ ...writeTarget, replicas: z.int() }).describe("A target and its new number of replicas."),
  delete: mapping({
    ...writeTarget,
    cascade: choice("cascade", ["background", "foreground", "orphan"]).optional(),
  }).describe("A target to delete."),
  advance: either(isRecord, mapping({ to: instant }), duration).describe(
    "Moves virtual time: 90s, 1h30m, 7d or {to: TIME}.",
  ),
  expect: checks.describe("Checks that must hold now."),
  always: checks.describe("Checks that must hold from here on, after every single change."),
  remember: mapping({ ...target, as: variable }, { limit: "only writes take a limit" }).describe(
    "A target, whose objects later CEL sees, as they are now, in the list that `as` names.",
  ),
  snapshot: text.describe("A file that holds the tree of names. --update writes it."),
  naming,
  migrate: oneOrMore(text).describe("Name sites whose objects move to the names that the present schemes give."),
  fault: fault.describe("Something that goes wrong from here on."),
  heal: either(isRecord, fault, z.literal("all", "write `all`, or a fault such as {partition: NAME}")).describe(
    "Ends a fault, written as it was begun, or `all`.",
  ),
};

export const step = mapping(
  {
    ...z.object(VERBS).partial().shape,
    cluster: text.optional(),
    note: z.string().optional().describe("Shown in reports."),
    predict: text.optional().describe("A question to think about before the step is taken."),
    code: text
      .regex(/^.+#[\w$]+(\.[\w$]+)?$/, "write a file and a name that it declares, such as ./plugin.ts#sync")
      .optional()
      .describe("PATH#NAME: a top-level declaration or a method, whose lines are shown with the step."),
    settle: z.boolean().optional().describe("false: go on to the next step before any controller has reacted."),
    repeat: z
      .int()
      .min(1)
      .max(MAX_REPEAT)
      .optional()
      .describe("Runs the step N times, with ${i} from 0 in its strings."),
    fails: mapping({ code: z.int().optional(), reason: text.optional(), message: oneOrMore(text).optional() })
      .optional()
      .describe("The write must be refused in this way."),
  },
  {
    within: "it belongs inside a check, beside `kind`",
    kind: INSIDE_THE_VERB,
    apiVersion: INSIDE_THE_VERB,
    name: "a step's label is its `note`, and an object's name belongs inside the verb",
    namespace: "it belongs inside a target, or in a manifest's metadata",
  },
);

const cluster = mapping({
  nodes: wholeNumber.max(LIMITS.nodes).optional(),
  hub: z.boolean().optional().describe("A hub stores workloads, runs none, and propagates them to its members."),
  memberOf: text.optional().describe("The name of its hub."),
  labels: z.record(z.string(), z.string()).optional().describe("The labels of its Cluster object on its hub."),
});

const podRule = mapping({
  image: text.optional().describe("A pattern with * and ?."),
  startAfter: duration.optional(),
  runFor: duration.optional(),
  exitCode: wholeNumber.max(255).optional(),
  ready: z.boolean().optional(),
});

/** Steps are read one by one, after `${i}` has been filled in. */
export const scenarioWith = <Step extends z.ZodType>(each: Step) =>
  mapping(
    {
      name: text.optional(),
      description: z.string().optional(),
      seed: z.int().optional(),
      start: instant.optional(),
      clusters: z.record(z.string(), cluster.nullable()).optional().describe("Steps go to the first one."),
      naming: naming.optional(),
      settings: anyMapping.optional(),
      plugins: z
        .array(text)
        .optional()
        .describe("TypeScript or JavaScript files that export extensions. They are run."),
      disable: z.array(text).optional().describe("Controllers to leave out."),
      pods: z.array(podRule).optional().describe("How containers behave. The first rule that matches wins."),
      steps: z.array(each),
    },
    { apiVersion: "a manifest belongs in an `apply` step, or in a file of its own" },
  );

export const scenario = scenarioWith(z.unknown());
