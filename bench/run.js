// Measures Orrery beside a real control plane, in one run. Arguments pick cases by name: npm run bench -- start
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";

const known = readdirSync(join(import.meta.dirname, "cases")).map((file) => file.replace(/\.js$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no case ${JSON.stringify(unknown)}. The cases are ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| work | Orrery | compared with | ratio | goal |\n| --- | --- | --- | --- | --- |");
for (const name of wanted) {
  const { measure } = await import(`./cases/${name}.js`);
  const scratch = mkdtempSync(join(tmpdir(), "orrery-bench-"));
  try {
    for (const { work, orrery, peer = "", ratio = "", goal, isMet } of await measure(scratch)) {
      console.log(`| ${work} | ${orrery} | ${peer} | ${ratio} | ${goal}: ${isMet ? "met" : "missed"} |`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
