// The write path is synchronous, so it cannot `await import()` what few runs need. In the source, a file NAME.lazy.ts
// imports such a module and exports a function that returns it. In the bundle, that function loads a chunk of its own.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";

const SUFFIX = ".lazy.ts";

function lazyFilesIn(root) {
  return readdirSync(join(root, "packages")).flatMap((name) => {
    const source = join(root, "packages", name, "src");
    const files = readdirSync(source, { recursive: true });
    return files.filter((file) => file.endsWith(SUFFIX)).map((file) => join(source, file));
  });
}

export function lazyModules(root) {
  const chunkOf = (file) =>
    `lazy-${relative(join(root, "packages"), file)
      .slice(0, -SUFFIX.length)
      .replace(/\Wsrc|\W/g, "_")}`;
  const plugin = {
    name: "lazy-modules",
    setup(bundler) {
      // The chunk is the file as it is written. Whoever imports the file gets the loader in its place.
      bundler.onResolve({ filter: /\.lazy\.ts$/ }, ({ path, kind }) =>
        kind === "entry-point" ? { path, suffix: "?entry" } : undefined,
      );
      bundler.onLoad({ filter: /\.lazy\.ts$/ }, ({ path, suffix }) => {
        if (suffix) return undefined;
        const loader = `let loaded; export default () => (loaded ??= require("./${chunkOf(path)}.js").default());`;
        return { contents: loader };
      });
      bundler.onResolve({ filter: /^\.\/lazy-\w+\.js$/ }, ({ path }) => ({ path, external: true }));
    },
  };
  return { plugin, entryPoints: Object.fromEntries(lazyFilesIn(root).map((file) => [chunkOf(file), file])) };
}
