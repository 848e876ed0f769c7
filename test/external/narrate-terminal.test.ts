// `orrery run --narrate` at a terminal, which util-linux's `script` provides.
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, Folder } from "../support/command.ts";

const PROMPT = "Press Enter to find out.";

const LESSON = `steps:
  - predict: First?
    create: {apiVersion: v1, kind: ConfigMap, metadata: {name: one}}
  - predict: Second?
    create: {apiVersion: v1, kind: ConfigMap, metadata: {name: two}}
  - expect: {kind: ConfigMap, name: two}
`;

function narrate(redirection = "") {
  const command = `exec "$NODE" "$ORRERY" run --narrate lesson.yaml ${redirection}`;
  const env = { SHELL: "/bin/sh", NODE: process.execPath, ORRERY: join(CHECKOUT, "bin/orrery.js"), NO_COLOR: "1" };
  return new Folder({ "lesson.yaml": LESSON }).spawn("script", ["-qec", command, "/dev/null"], env);
}

async function atFirstQuestion() {
  const terminal = narrate();
  await terminal.printed("stdout", PROMPT);
  return terminal;
}

test("each answer waits for Enter", async () => {
  const terminal = await atFirstQuestion();
  terminal.child.stdin.write("a guess");
  await terminal.printed("stdout", "a guess");
  expect(terminal.output.stdout).not.toContain("ConfigMap one");

  terminal.child.stdin.write("\r");
  await terminal.printed("stdout", PROMPT, 2);
  terminal.child.stdin.write("another\r");
  const { status, stdout } = await terminal.ended;
  expect(stdout).toMatch(/First\?.*a guess.*ConfigMap one.*Second\?.*another.*ConfigMap two.*1 passed/s);
  expect(status).toBe(0);
});

test("Ctrl-D tells the rest without waiting", async () => {
  const terminal = await atFirstQuestion();
  terminal.child.stdin.write("\x04");
  const { status, stdout } = await terminal.ended;
  expect(stdout).toContain("ConfigMap two");
  expect(stdout.split(PROMPT)).toHaveLength(2);
  expect(status).toBe(0);
});

test("Ctrl-C at a question ends it, with the answer untold", async () => {
  const terminal = await atFirstQuestion();
  terminal.child.stdin.write("\x03");
  const { status, stdout } = await terminal.ended;
  expect(stdout).not.toContain("ConfigMap one");
  expect(status).toBe(130);
});

test("</dev/null turns the waiting off", async () => {
  const { status, stdout } = await narrate("</dev/null").ended;
  expect(stdout).toContain("ConfigMap two");
  expect(stdout).not.toContain(PROMPT);
  expect(status).toBe(0);
});
