import { join } from "node:path";
import { defineConfig } from "vitest/config";

const ELSEWHERE = "test/external/**";

/** The loader of plugins asks for the library by its installed name. */
const alias = [{ find: /^orrery$/, replacement: join(import.meta.dirname, "packages/library/src/index.ts") }];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          alias,
          include: ["{apps,packages,test}/**/*.test.ts"],
          exclude: [ELSEWHERE, "**/node_modules/**"],
          // Generous, because no test may fail for the slowness of a machine.
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "external",
          alias,
          include: [`${ELSEWHERE}/*.test.ts`],
          fileParallelism: false,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
