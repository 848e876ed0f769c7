import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@orrery/model";
import { lessonsFolder, scenarioJsonSchema } from "@orrery/scenario";
import type { Parsed } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { EXIT } from "../exit-status.ts";
import { shellWord } from "../shell-word.ts";
import { sanitized } from "../terminal.ts";

const SCHEMA_FILE = "orrery.schema.json";
const EXERCISE_FOLDER = "my-replicaset";

const HELP = `Usage: orrery init [FOLDER | FILE.yaml]
       orrery init --exercise [FOLDER]

Writes a first scenario, first.yaml, and beside it ${SCHEMA_FILE}, with which an editor
completes and checks scenarios. It never overwrites a scenario.

Options:
  --exercise   in their place, copy the lessons' exercise: a ReplicaSet controller to mend, with
               its tests, hints and a solution. FOLDER is ./${EXERCISE_FOLDER} unless given

Examples:
  orrery init
  orrery init scenarios
  orrery init --exercise`;

const OPTIONS = { exercise: { type: "boolean" } } as const;

const FIRST_SCENARIO = `# yaml-language-server: $schema=./${SCHEMA_FILE}
name: a deleted pod is replaced
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 3
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: nginx, image: nginx}]
  - note: the ReplicaSet has the very name that Kubernetes gives it
    expect: {kind: ReplicaSet, names: [web-64c966cf88]}
  - delete: {kind: Pod, selector: app=web, limit: 1}
  # Change Running to Pending to see what a failure looks like.
  - expect: {kind: Pod, selector: app=web, count: 3, match: {status: {phase: Running}}}
`;

function copyExercise(folder = EXERCISE_FOLDER): void {
  const original = join(lessonsFolder(), "exercise");
  const names = readdirSync(original).filter((name) => !name.startsWith("."));
  const taken = names.map((name) => join(folder, name)).find((file) => existsSync(file));
  if (taken) throw new InputError(`${taken} exists already, and is left as it is; name another folder`);

  mkdirSync(folder, { recursive: true });
  // Not copied with their modes: an installed package may be read-only.
  for (const name of names) writeFileSync(join(folder, name), readFileSync(join(original, name)), { flag: "wx" });
  const grade = `orrery explore ${shellWord(join(folder, "grade.yaml"))}`;
  console.log(
    sanitized(`Wrote the exercise. Start with ${join(folder, "README.md")}. To grade your work:\n\n  ${grade}`),
  );
}

function writeFirstScenario(path = "."): void {
  const file = /\.ya?ml$/i.test(path) ? path : join(path, "first.yaml");
  if (existsSync(file)) throw new InputError(`${file} exists already, and is left as it is`);

  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, FIRST_SCENARIO, { flag: "wx" });
  writeFileSync(join(dirname(file), SCHEMA_FILE), scenarioJsonSchema());
  console.log(
    sanitized(`Wrote ${file}, and ${SCHEMA_FILE} for your editor. Run it:\n\n  orrery run ${shellWord(file)}`),
  );
}

function init({ values, positionals }: Parsed<typeof OPTIONS>): number {
  const [path, ...extra] = positionals;
  if (extra.length > 0) throw new InputError("init takes one folder or file");
  if (values.exercise) copyExercise(path);
  else writeFirstScenario(path);
  return EXIT.held;
}

export const command = defineCommand({ help: HELP, options: OPTIONS, perform: init });
