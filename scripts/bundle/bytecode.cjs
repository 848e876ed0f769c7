// V8 compiles a function when it is first called. So this runs a few everyday scenarios, and then saves the bytecode.
const { mkdirSync, readdirSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { bytecodeFolder, load, scriptOf } = require("../../dist/loader.cjs");

const root = path.join(__dirname, "../..");

// Bytecode is valid under the flags with which it is saved, and a run changes them only after it has loaded.
require("node:v8").setFlagsFromString = () => {};

// Whether they pass is for the tests to say.
process.on("exit", () => {
  mkdirSync(bytecodeFolder, { recursive: true });
  for (const chunk of readdirSync(path.join(root, "dist/chunks")))
    writeFileSync(path.join(bytecodeFolder, chunk), scriptOf(chunk).createCachedData());
  process.exitCode = 0;
});
void load("./cli.js").main([
  "run",
  path.join(root, "scenarios/deployments/replica-sets.yaml"),
  path.join(root, "scenarios/lessons"),
]);
