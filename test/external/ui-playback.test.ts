import { expect, test } from "vitest";
import { openUi } from "../support/browser.ts";
import { Folder } from "../support/command.ts";

const SCENARIO = `
steps:
  - apply:
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: web}
      spec:
        replicas: 2
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: main, image: web}]}
  - expect: {kind: Pod, count: 2}
    note: <img src=x> is text.
  - fault: {lag: {controller: replicaset, kind: Pod, by: 10s}}
  - scale: {kind: ReplicaSet, name: web, replicas: 4}
  - advance: 1m
  - expect: {kind: Pod, count: 7}
`;

const eventually = (read) => expect.poll(read, { timeout: 120_000 });

function partsOf(page) {
  const cursor = page.getByRole("slider", { name: "Moment" });
  const moment = () => cursor.getAttribute("aria-valuetext");
  return {
    cursor,
    moment,
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    atStep: (number) => eventually(moment).toMatch(new RegExp(`step ${number}$`)),
    /** Makes a move, and tells where it led. */
    moved: async (action) => {
      const before = await moment();
      await action();
      await eventually(moment).not.toBe(before);
      return moment();
    },
  };
}

test("a lesson is stepped both ways, asks before it answers, and leads on", async () => {
  const { page } = await openUi();
  await page
    .getByRole("link", { name: /The reconcile loop/ })
    .first()
    .click();
  const { moment, moved, press, atStep } = partsOf(page);
  const key = (name) => page.keyboard.press(name);
  const steps = page.getByRole("list", { name: "Steps" });
  await page.getByRole("region", { name: "Question" }).waitFor();
  expect(await steps.getByRole("listitem").nth(1).innerText()).toMatch(/^2\s+expect\s*$/);

  const moves = [
    [() => press("Next change"), () => press("Previous change")],
    [() => key("ArrowRight"), () => key("ArrowLeft")],
    [() => press("Next step"), () => press("Previous step")],
    [() => key("Shift+ArrowRight"), () => key("Shift+ArrowLeft")],
    [() => key("ArrowRight"), () => key("ArrowLeft")],
  ];
  const way = [];
  for (const [forward, back] of moves) {
    way.unshift({ from: await moment(), back });
    await moved(forward);
  }
  for (const { from, back } of way) expect(await moved(back)).toBe(from);
  expect(await moment()).toBe("change 0, step 1");

  await page.getByRole("combobox", { name: "Speed" }).selectOption("20");
  await press("Take step 1");
  await atStep(2);
  await page.getByRole("button", { name: /Read the source/ }).click();
  expect(await page.getByRole("dialog", { name: /controller\.ts:\d+/ }).innerText()).toContain("workQueue");
  await key("Escape");

  await key("Space");
  await page.getByRole("button", { name: "Take step 3" }).waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await atStep(3);

  await key("End");
  await page.getByRole("link", { name: /^Next lesson: / }).click();
  await eventually(() => page.title()).toMatch(/^Level against edge/);
  await atStep(1);
});

test("a failed scenario opens at its failure, is scrubbed and zoomed, and leads back to the failure", async () => {
  const { page } = await openUi(["web.yaml"], new Folder({ "web.yaml": SCENARIO }));
  const { cursor, moment, press, atStep } = partsOf(page);
  await atStep(6);
  const failure = await moment();
  await page.getByRole("group", { name: "Faults" }).getByText("10s late").waitFor();
  await page.getByRole("list", { name: "Steps" }).getByText("<img src=x> is text.").waitFor();
  await press("Read the report");
  expect(await page.getByRole("dialog", { name: "Report" }).innerText()).toContain("expected 7 Pod");
  await press("Close");

  const lanes = await page.locator(".lanes > svg").first().boundingBox();
  await page.mouse.move(lanes.x + lanes.width * 0.9, lanes.y + 5);
  await page.mouse.down();
  await page.mouse.move(lanes.x + lanes.width * 0.2, lanes.y + 5, { steps: 5 });
  await atStep(1);
  await page.mouse.move(0, lanes.y);
  await page.mouse.up();
  await eventually(moment).toBe("change 0, step 1");

  await press("Zoom in");
  const pan = page.getByRole("slider", { name: "Part of the timeline in view" });
  expect(await pan.inputValue()).toBe(await cursor.getAttribute("aria-valuemin"));
  await press("Go to its moment");
  await eventually(moment).toBe(failure);
  expect(await pan.inputValue()).toBe(await pan.getAttribute("max"));

  await page.getByRole("tab", { name: "Scenario" }).click();
  await page.getByRole("textbox").first().press("Home");
  expect(await moment()).toBe(failure);
});

test("a repeat is stepped round by round, and the steps after a failure are listed", async () => {
  const text = `steps:
  - create: {apiVersion: v1, kind: ConfigMap, metadata: {name: "c\${i}"}}
    note: Map \${i}.
    repeat: 3
  - expect: {kind: Pod, count: 1}
  - advance: 1m
`;
  const { page } = await openUi(["maps.yaml"], new Folder({ "maps.yaml": text }));
  const steps = page.getByRole("list", { name: "Steps" }).getByRole("listitem");
  await steps.first().getByText("3 times").waitFor();
  expect(await steps.last().innerText()).toMatch(/^3\s+advance\s+1m\s+not run$/);

  await page.keyboard.press("Home");
  await steps.first().getByText("round 1 of 3").waitFor();
  await page.keyboard.press("Shift+ArrowRight");
  await eventually(() => steps.first().innerText()).toMatch(/round 2 of 3\s+Map 1\.$/);
});
