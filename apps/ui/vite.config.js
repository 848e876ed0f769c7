import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // The server puts its token before the paths of the assets.
  base: "./",
  logLevel: "warn",
  build: { outDir: "../../dist/page", emptyOutDir: true, reportCompressedSize: false },
});
