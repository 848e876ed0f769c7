import { defineConfig } from "vitest/config";

const ELSEWHERE = "test/external/**";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          include: ["{apps,packages,test}/**/*.test.ts"],
          exclude: [ELSEWHERE, "**/node_modules/**"],
          // Generous, because no test may fail for the slowness of a machine.
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "external",
          include: [`${ELSEWHERE}/*.test.ts`],
          fileParallelism: false,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
