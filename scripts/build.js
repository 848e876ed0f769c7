// Bundles the command and the web page into dist/. Loading one bundle takes a third of the time that loading its modules does.
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { build as buildPage } from "vite";
import { lazyModules } from "./bundle/lazy-modules.js";
import { writeNotices } from "./bundle/notices.js";
import { writeBundle } from "./bundle/write.js";

const root = join(import.meta.dirname, "..");
const rxjs = dirname(createRequire(join(root, "packages/kernel/")).resolve("rxjs/package.json"));

/** V8 parses a large JSON string much faster than the same object literal. */
const jsonAsString = {
  name: "json-as-string",
  setup(bundler) {
    bundler.onLoad({ filter: /generated.*\.json$/ }, ({ path }) => ({
      contents: `export default JSON.parse(${JSON.stringify(readFileSync(path, "utf8"))});`,
    }));
  },
};

/** client-node's kubeconfig reader imports the index of all generated clients and models, and uses none of them. */
const withoutGeneratedClients = {
  name: "without-generated-clients",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(types\/ObjectParamAPI|models\/all)\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/**
 * Node 20 gives each `{ ...object, field }` a hidden class of its own, which slows every later read of the copy, and a
 * large run by an eighth. It does not if another spread comes first.
 */
const stableShapes = {
  name: "stable-shapes",
  setup(bundler) {
    bundler.onLoad({ filter: /packages.\w+.src.*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(/\{(?=\s+\.\.\.[a-z(])/g, "{ ...null,"),
      loader: "ts",
    }));
  },
};

/** Who requires tslib gets its CommonJS build, as in Node, and so does not share rxjs's copy. */
const requiredTslib = {
  name: "required-tslib",
  setup(bundler) {
    bundler.onResolve({ filter: /^tslib$/ }, ({ path, kind, importer }) =>
      kind === "require-call" ? { path: createRequire(importer).resolve(path) } : undefined,
    );
  },
};

const lazy = lazyModules(root);

rmSync(join(root, "dist"), { recursive: true, force: true });
const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    cli: "apps/cli/src/index.ts",
    worker: "apps/cli/src/threads/worker.ts",
    "page-worker": "packages/ui-server/src/runs/worker.ts",
    library: "packages/library/src/index.ts",
    vitest: "apps/cli/src/vitest.ts",
    ...lazy.entryPoints,
  },
  outdir: "dist",
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Less text is parsed sooner. Names are kept, for stack traces and profiles.
  minifyWhitespace: true,
  lineLimit: 200,
  external: ["better-sqlite3", "vitest"],
  // Otherwise the CommonJS build is taken, whole.
  alias: { rxjs: join(rxjs, "dist/esm/index.js") },
  plugins: [lazy.plugin, stableShapes, withoutGeneratedClients, requiredTslib, jsonAsString],
  logLevel: "warning",
});
writeBundle(join(root, "dist"), outputFiles);
// With any other value, such as the `test` of a test runner, Vite puts this folder's path into the page.
process.env.NODE_ENV = "production";
const page = await buildPage({ configFile: join(root, "apps/ui/vite.config.js") });
writeNotices(join(root, "dist/THIRD-PARTY-NOTICES.txt"), [
  ...Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs).map((path) => join(root, path))),
  ...page.output.flatMap(({ moduleIds = [] }) => moduleIds),
]);
