#!/usr/bin/env node
// CommonJS, by the package.json beside it, so that a run does not wait for Node's loader of ES modules.
try {
  const { main } = require("../dist/loader.cjs").load("./cli.js");
  // Until `main` ends. It is what Node gives a program whose top-level `await` never does.
  process.exitCode = 13;
  void main(process.argv.slice(2));
} catch (error) {
  if (error.code !== "MODULE_NOT_FOUND") throw error;
  console.error("orrery: dist/ is missing\nIn a checkout, `npm run build` installs and builds the command.");
  process.exitCode = 2;
}
