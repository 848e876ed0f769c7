import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "./support/command.ts";

/** Calls the function as bash does at a Tab: its second argument is what follows the last space or `=`. */
const TAB = `orrery() { "$NODE" "$ORRERY" "$@"; }
eval "$(orrery completion bash)"
COMP_POINT=\${#COMP_LINE}
_orrery orrery "\${COMP_LINE##*[ =]}"
echo "\${COMPREPLY[*]}"`;

test.each([
  ["ex", "explore"],
  ["names ", "audit compare sites kind"],
  ["crd ", "check"],
  ["clock --kubeconfig a\\ b ", "pause resume advance"],
  ["run a.yaml --re", "--reporter --replay"],
  ["run --reporter j", "json junit"],
  ["names compare --reporter=m", "markdown"],
  ["explore --faults crash,cr", ""],
  ["explore --faults lag,cr", "lag,crash"],
  ["run --naming job.p", "job.pod="],
  ["run --naming job.pod=ups", "upstream"],
  ["run ", ""],
])("bash completes `orrery %s` with `%s`", async (line, offered) => {
  const env = { NODE: process.execPath, ORRERY: join(CHECKOUT, "bin/orrery.js"), COMP_LINE: `orrery ${line}` };
  expect(await new Folder().spawn("bash", ["-c", TAB], env).ended).toMatchObject({
    stdout: `${offered}\n`,
    stderr: "",
  });
});

test("an unknown shell is a wrong call", async () => {
  const stderr = expect.stringContaining('unknown shell "csh"');
  expect(await new Folder().orrery("completion", "csh")).toMatchObject({ status: 2, stderr });
});
