// Copied to dist/, where it loads the bundle's chunks. They are scripts, not modules, because Node 20 can hand V8 ready
// bytecode for a script alone, and compiling is a third of a short run.
const { existsSync, readFileSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { debuglog } = require("node:util");
const { Script } = require("node:vm");

/** Bytecode is only for the very Node that made it. Any other finds no such folder, and compiles as usual. */
const bytecodeFolder = path.join(__dirname, "bytecode", `${process.version}-${process.platform}-${process.arch}`);

const debug = debuglog("module");
const meta = { url: pathToFileURL(__filename).href, dirname: __dirname };
const scripts = new Map();
const modules = new Map();

function scriptOf(chunk) {
  if (!scripts.has(chunk)) {
    const [filename, bytecode] = [path.join(__dirname, "chunks", chunk), path.join(bytecodeFolder, chunk)];
    const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
    // Bytecode keeps a script's name for stack traces, so the name must not depend on where it was built.
    scripts.set(
      chunk,
      new Script(readFileSync(filename, "utf8"), { filename: `orrery/dist/chunks/${chunk}`, cachedData }),
    );
    debug("load %s from %s", filename, scripts.get(chunk).cachedDataRejected === false ? "bytecode" : "source");
  }
  return scripts.get(chunk);
}

/** What a chunk such as `./cli.js` exports, or else a package. Each is evaluated once in a thread. */
function load(specifier) {
  if (!modules.has(specifier)) {
    const isChunk = specifier.startsWith("./");
    modules.set(specifier, isChunk ? scriptOf(specifier.slice(2)).runInThisContext()(load, meta) : require(specifier));
  }
  return modules.get(specifier);
}

/** For a package that cannot be required. */
const provide = (specifier, exported) => void modules.set(specifier, exported);

module.exports = { load, provide, scriptOf, bytecodeFolder };
