import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // The server puts its token before the paths of the assets.
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../../dist/page",
    emptyOutDir: true,
    reportCompressedSize: false,
    // On a slow machine this would print advice in the middle of an install.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
