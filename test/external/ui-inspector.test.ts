import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openUi } from "../support/browser.ts";
import { CHECKOUT, Folder } from "../support/command.ts";

const shipped = (path) => readFileSync(join(CHECKOUT, "scenarios", path), "utf8");

const WEB = `name: three pods
steps:
  - apply: ./web.yaml
  - expect: {kind: Pod, count: 3}
`;

async function openScenario(text, files = {}) {
  const folder = new Folder({ "scenario.yaml": text, "web.yaml": shipped("faults/web.yaml"), ...files });
  const { page } = await openUi(["scenario.yaml"], folder, { permissions: ["clipboard-read", "clipboard-write"] });
  const inspector = page.locator(".inspector");
  const editor = page.getByRole("textbox", { name: "Scenario text" });
  return {
    page,
    folder,
    inspector,
    editor,
    tab: (name) => page.getByRole("tab", { name, exact: true }).click(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    cards: (kind) => page.locator(".object-card").filter({ has: page.locator(`.kind:text-is("${kind}")`) }),
    heading: (name) => inspector.getByRole("heading", { level: 2, name }).waitFor(),
    type: async (replacement) => {
      await editor.press("ControlOrMeta+a");
      await page.keyboard.insertText(replacement);
    },
  };
}

const eventually = (read) => expect.poll(read, { timeout: 120_000 });
const clipboardOf = (page) => page.evaluate("navigator.clipboard.readText()");

test("a change shows its diff, and its causes and effects lead to their moments", async () => {
  const { inspector, heading } = await openScenario(WEB);
  await heading("replicaset updated ReplicaSet web");
  const diff = inspector.getByRole("group", { name: "YAML diff" });
  expect(await diff.getByRole("insertion").allTextContents()).toContain("readyReplicas: 3");
  expect(await diff.textContent()).toContain("status:");
  expect(await diff.textContent()).not.toContain("image:");
  await diff.getByRole("button", { name: /\d\d unchanged lines/ }).click();
  await diff.getByText("image:").waitFor();
  await inspector.getByText("No stale cache was involved.").waitFor();

  await inspector.getByRole("list", { name: "Causes" }).getByRole("button").first().click();
  await heading("created ReplicaSet web");
  await inspector.getByText("a chain of causes starts here").waitFor();
  await inspector.getByRole("list", { name: "Effects" }).getByRole("button", { name: "created Pod" }).first().click();
  await heading("replicaset created Pod web-");
});

test("a surplus pod shows the stale cache and the fault behind it", async () => {
  const [, surplus] = shipped("faults/lag.yaml").split("---\n");
  const { inspector, cards, tab } = await openScenario(surplus.slice(0, surplus.indexOf("  - heal")));
  await cards("ReplicaSet").click();
  await tab("History");
  await inspector.getByRole("list", { name: "History" }).getByRole("button").nth(1).click();
  await inspector.getByRole("group", { name: "YAML diff" }).waitFor();
  await tab("Change");
  await inspector
    .getByRole("button", { name: /created Pod .* stale cache/ })
    .first()
    .click();
  await inspector.getByRole("heading", { name: "created Pod" }).waitFor();

  const cache = inspector.getByRole("region", { name: "Stale cache" });
  expect(await cache.textContent()).toContain("0 of the 3 Pods");
  expect(await cache.getByRole("cell", { name: "not there" }).count()).toBe(3);
  expect(await inspector.getByRole("region", { name: "Faults in force" }).textContent()).toContain("10s");
});

test("an object stays selected through time, with its YAML, Events and name", async () => {
  const { page, inspector, cards, tab, press, heading } = await openScenario(WEB);
  await cards("ReplicaSet").click();
  await tab("Events");
  await eventually(() => inspector.getByRole("heading", { name: "SuccessfulCreate" }).count()).toBe(3);

  await cards("Pod").first().click();
  await heading("Pod web-");
  await tab("Name");
  expect(await inspector.getByRole("figure", { name: "prefix" }).locator("code").textContent()).toBe("web-");
  expect(await inspector.getByRole("figure", { name: "suffix" }).locator("code").textContent()).toMatch(/^\w{5}$/);
  await inspector.getByText("9 characters").waitFor();

  await tab("YAML");
  await press("Copy");
  await eventually(() => clipboardOf(page)).toContain("\n  phase: Running\n");
  await page.keyboard.press("Home");
  await inspector.getByText("It does not exist yet").waitFor();
  await inspector.getByText("phase: Pending").waitFor();
});

test("a huge object is drawn a page at a time, and its markup stays text", async () => {
  const data = { a: "<img src=x>", b: "x".repeat(300_000), c: "line\n".repeat(20_000) };
  const apply = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "big" }, data };
  const steps = [{ create: apply }, { expect: { kind: "ConfigMap", name: "big" } }];
  const { inspector, cards } = await openScenario(JSON.stringify({ name: "big", steps }));
  await cards("ConfigMap").click();
  await inspector.getByRole("group", { name: "YAML", exact: true }).getByText("<img src=x>").waitFor();
  const lines = inspector.locator(".listing-line");
  expect(await lines.count()).toBe(300);
  expect(await inspector.textContent()).toContain("299,603 more characters");
  await inspector.getByRole("button", { name: "Show 300 more" }).click();
  await eventually(() => lines.count()).toBe(600);
});

test("a name's problem is shown, and another scheme gives other names", async () => {
  const collision = shipped("propagation/names/colon-and-dot.yaml").split("  - delete:")[0];
  const policy = { "cluster-roles.policy.yaml": shipped("propagation/names/cluster-roles.policy.yaml") };
  const { page, inspector, cards, tab, press } = await openScenario(collision, policy);
  await cards("ClusterResourceBinding").click();
  await press("Its name has a problem");
  expect(await inspector.getByRole("region", { name: "Name problem" }).textContent()).toContain("team:reader");

  await tab("Scenario");
  await press("Naming schemes");
  const used = page.getByRole("group", { name: "Sites that made names in this run" });
  await used.getByRole("combobox", { name: "propagation.binding" }).selectOption("name-hash");
  await press("Run");
  const renamed = cards("ClusterResourceBinding").filter({ hasText: "team-reader-clusterrole-" });
  await eventually(() => renamed.count()).toBe(2);
  await renamed.first().click();
  await inspector.getByRole("definition").getByText("name-hash").waitFor();
  expect(await inspector.getByRole("region", { name: "Name problem" }).count()).toBe(0);
});

test("edits survive a switch of tabs, run, download and revert, and never reach the file", async () => {
  const original = WEB.replaceAll("\n", "\r\n");
  const { page, folder, editor, cards, tab, press, type } = await openScenario(original);
  const edited = `${WEB}  - scale: {kind: ReplicaSet, name: web, replicas: 1}\n`;
  await tab("Scenario");
  await page.getByText("Edit freely").waitFor();
  await type(edited.slice(0, WEB.length + 2));
  await page.keyboard.type("- ");
  await page.keyboard.insertText(edited.slice(WEB.length + 4));
  await tab("Steps");
  await tab("Scenario");
  await editor.press("ControlOrMeta+Enter");
  await page.getByText("Passed with your edits").waitFor();
  await cards("ReplicaSet").filter({ hasText: "1/1" }).waitFor();

  const [download] = await Promise.all([page.waitForEvent("download"), press("Download")]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
    "scenario.yaml",
    edited,
  ]);
  expect(folder.read("scenario.yaml")).toBe(original);

  await press("Revert");
  await cards("ReplicaSet").filter({ hasText: "3/3" }).waitFor();
  expect(await editor.textContent()).not.toContain("scale");
  await page.keyboard.press("Home");
  await eventually(() => editor.locator(".step-line").textContent()).toBe("  - apply: ./web.yaml");
});

test("an error and a failed check stand at their lines, and an error leaves the stage as it was", async () => {
  const { page, editor, cards, tab, press, type } = await openScenario(WEB);
  const marked = () => editor.locator(".problem-line").allTextContents();
  const badges = async () => (await page.locator("header.top .badge").allTextContents()).map((text) => text.trim());
  await tab("Scenario");
  await type(WEB.replace("- apply", "- aply"));
  await press("Run");
  await eventually(marked).toEqual(["  - aply: ./web.yaml"]);
  expect(await editor.locator(".problem-line").getAttribute("data-message")).toContain("aply");
  expect(await cards("Pod").count()).toBe(3);
  expect(await badges()).toEqual(["The edit has an error"]);

  await editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# one\n# two\n");
  await press("Go to line 5");
  await page.keyboard.type(" # typed at the error");
  await press("Copy");
  const typed = WEB.replace("apply: ./web.yaml", "aply: ./web.yaml # typed at the error");
  await eventually(() => clipboardOf(page)).toBe(`# one\n# two\n${typed}`);

  await type(WEB.replace("count: 3", "count: 4"));
  await press("Run");
  await eventually(marked).toEqual(["  - expect: {kind: Pod, count: 4}"]);
  await page.getByRole("button", { name: "Go to its moment" }).waitFor();
  expect(await badges()).toEqual(["Failed: go to the moment"]);
});

test("a run can be stopped, and another seed gives other names", async () => {
  const { page, cards, tab, press, type } = await openScenario(WEB);
  const names = () => cards("Pod").locator(".name").allTextContents();
  await eventually(names).toHaveLength(3);
  const before = await names();
  await tab("Scenario");
  // The request is held back, so that the run cannot end before it is stopped.
  await page.route("**/api/rerun", () => {}, { times: 1 });
  await type(`${WEB}# edited\n`);
  await Promise.all([page.waitForRequest("**/api/rerun"), press("Run")]);
  await Promise.all([page.waitForEvent("requestfailed"), press("Stop")]);
  await page.getByText("Edited. Run to see the effect.").waitFor();

  await page.getByRole("spinbutton", { name: "Seed" }).fill("7");
  await press("Run");
  await eventually(async () => (await names()).filter((name) => !before.includes(name))).toHaveLength(3);
});
