// Plugins and scenarios for them, as text.
export const IMPORTS = `import { ConfigMap, Secret, keyOf, reconcile, workQueue } from "orrery"; import { map, tap } from "rxjs";`;

export const PIPELINE = `context.changes(ConfigMap).pipe(map(keyOf), workQueue(context), reconcile(context, ConfigMap, sync))`;

export const create = (value = '"x"') =>
  `api.create(Secret, { metadata: { name: "a", namespace: "default", annotations: { value: String(${value}) } } }, "mirror")`;

/** Line 2 is `top`, line 5 is `body`, and line 8 has `run`. */
export const plugin = ({
  top = "",
  body = `yield* ${create()};`,
  sync = "function* sync",
  run = PIPELINE,
} = {}) => `${IMPORTS}
${top}
${sync}(map, { api, cache }) {
  if (map.metadata.name !== "a" || cache.get(Secret, "default/a")) return;
  ${body}
}
export default { name: "mine", controllers: [
  { name: "mirror", run: (context) => ${run} },
] };
`;

export const APPLY = "apply: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}";
export const MIRRORED = "expect: {kind: Secret, name: a}";

export const scenario = (file = "p.ts", steps = [APPLY, MIRRORED], top = "") =>
  `plugins: [./${file}]\n${top}\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}`;
