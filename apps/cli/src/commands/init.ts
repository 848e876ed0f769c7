import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@orrery/model";
import { scenarioJsonSchema } from "@orrery/scenario";
import { parseArguments } from "../arguments.ts";
import { EXIT } from "../exit-status.ts";
import { sanitized } from "../terminal.ts";

const SCHEMA_FILE = "orrery.schema.json";

const HELP = `Usage: orrery init [FOLDER | FILE.yaml]

Writes a first scenario, first.yaml, and beside it ${SCHEMA_FILE}, with which an editor
completes and checks scenarios. It never overwrites a scenario.

Examples:
  orrery init
  orrery init scenarios`;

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

export function init(args: string[]): number {
  const parsed = parseArguments(args, {}, HELP);
  if (!parsed) return EXIT.held;
  const [path = ".", ...extra] = parsed.positionals;
  if (extra.length > 0) throw new InputError("init takes one folder or file");
  const file = /\.ya?ml$/i.test(path) ? path : join(path, "first.yaml");
  if (existsSync(file)) throw new InputError(`${file} exists already, and is left as it is`);

  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, FIRST_SCENARIO, { flag: "wx" });
  writeFileSync(join(dirname(file), SCHEMA_FILE), scenarioJsonSchema());
  const argument = /[^\w./\\:-]/.test(file) ? JSON.stringify(file) : file;
  console.log(sanitized(`Wrote ${file}, and ${SCHEMA_FILE} for your editor. Run it:\n\n  orrery run ${argument}`));
  return EXIT.held;
}
