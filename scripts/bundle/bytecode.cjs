// V8 compiles a function when it is first called. So this runs a few everyday scenarios, and then saves the bytecode.
const { mkdirSync, readdirSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { bytecodeFolder, load, scriptOf } = require("../../dist/loader.cjs");

const root = join(__dirname, "../..");

// Whether they pass is for the tests to say.
process.on("exit", () => {
  mkdirSync(bytecodeFolder, { recursive: true });
  for (const chunk of readdirSync(join(root, "dist/chunks")))
    writeFileSync(join(bytecodeFolder, chunk), scriptOf(chunk).createCachedData());
  process.exitCode = 0;
});
void load("./cli.js").main([
  "run",
  join(root, "scenarios/deployments/replica-sets.yaml"),
  join(root, "scenarios/lessons"),
]);
