// Small scenarios, as the text of their files.

/** A Deployment `web` of two pods, and then the given steps. */
export const webScenario = (name: string, ...steps: string[]): string => `name: ${JSON.stringify(name)}
steps:
  - apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: nginx, image: nginx}]}
${steps.map((step) => `  - ${step}\n`).join("")}`;

export const passing = (name: string): string => webScenario(name, "expect: {kind: Pod, count: 2}");

/** It fails on line 13. */
export const failing = (name: string): string =>
  webScenario(name, "expect: {kind: Pod, match: {status: {phase: Pending}}}");

export const BROKEN = "name: broken\nsteps: [\n";

/** Passes as it is. Without expectations, a cache that is behind makes the controller create its pods twice. */
export const surplus = (name: string, { expectations = false } = {}): string =>
  webScenario(name, "expect: {kind: Pod, count: 2}").replace(
    "steps:\n",
    `settings: {replicaset.expectations: ${expectations}}\nsteps:\n  - always: {kind: Pod, count: {max: 2}}\n`,
  );
