// Writes the names of the time zones from a release of the IANA database: `node scripts/zone-names.js PATH/tzdata.zi`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const database = readFileSync(process.argv[2], "utf8");
const [, release] = /^# version (\S+)/.exec(database);
const names = [...database.matchAll(/^(?:Z|L \S+) (\S+)/gm)].map(([, name]) => name).toSorted();
const lines = `${names.join(" ")} `.match(/.{1,120} /g).map((line) => line.trim());

writeFileSync(
  join(import.meta.dirname, "../packages/model/src/schedule/zone-names.ts"),
  `// Written by scripts/zone-names.js from tzdata ${release}. Do not edit.\nexport const ZONE_NAMES: string = \`\n${lines.join("\n")}\n\`;\n`,
);
