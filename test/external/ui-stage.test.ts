// The shell of the web page, and the fleet at its centre.
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPage, openUi } from "../support/browser.ts";
import { CHECKOUT, Folder } from "../support/command.ts";
import { startServer } from "../support/serve.ts";
import { pageUrlIn } from "../support/ui.ts";

const replicaSet = (replicas) => ({
  apiVersion: "apps/v1",
  kind: "ReplicaSet",
  metadata: { name: "web" },
  spec: {
    replicas,
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec: { containers: [{ name: "main", image: "web:1" }] } },
  },
});

function openScenarios(...scenarios) {
  const check = { expect: { kind: "Secret", count: 0 } };
  const text = scenarios
    .map((scenario) => JSON.stringify({ ...scenario, steps: [...scenario.steps, check] }))
    .join("\n---\n");
  return openUi(["given.yaml"], new Folder({ "given.yaml": text }));
}

const fleetOf = (page) => page.getByRole("region", { name: "Fleet" });
const captionOf = (page) => page.getByRole("status", { name: "The present change" });
const button = (scope, name) => scope.getByRole("button", { name });

test("a lesson opens from the list, and a reload and the back button keep the place", async () => {
  const { page } = await openUi();
  await page.getByRole("link", { name: "The reconcile loop" }).click();
  await captionOf(page).getByText("The beginning").waitFor();
  await page.waitForURL(/at=/);
  const beginning = page.url();
  await page.keyboard.press("ArrowRight");
  await captionOf(page).getByText("created ReplicaSet web").waitFor();
  await page.waitForURL((url) => url.href !== beginning);

  await page.reload();
  await captionOf(page).getByText("created ReplicaSet web").waitFor();
  await page.goBack();
  await page.getByRole("list", { name: "Lessons" }).waitFor();
  await page.goForward();
  await captionOf(page).getByText("created ReplicaSet web").waitFor();
  expect(await page.title()).toBe("The reconcile loop · Orrery");
});

test("the theme follows the system until it is switched, and the reader's choices outlast a reload", async () => {
  const { page } = await openUi([], undefined, { colorScheme: "dark" });
  const style = () =>
    page.locator("html").evaluate((root) => {
      const { colorScheme, fontSize } = getComputedStyle(root);
      return [colorScheme, fontSize];
    });
  await page.getByRole("link", { name: "The reconcile loop" }).click();
  expect(await style()).toEqual(["dark", "14px"]);

  for (const name of ["Light theme", "Larger text", "Fold away the inspector"]) await button(page, name).click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    // A page hears of it with its next frame.
    await page.evaluate("new Promise(requestAnimationFrame)");
  }
  await page.reload();
  await fleetOf(page).waitFor();
  expect(await style()).toEqual(["light", "17.5px"]);
  expect(await page.getByRole("complementary").count()).toBe(0);

  await page.keyboard.press("?");
  await page.getByRole("dialog").getByText("Play or pause").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("many pods fold into a count that unfolds, and a click inspects one", async () => {
  const { page } = await openScenarios({ name: "many", steps: [{ apply: replicaSet(20) }] });
  const pods = fleetOf(page).getByRole("list", { name: "Owned by ReplicaSet web" });
  await button(pods, /^\+\d+ Pod/).click();
  await button(pods, "web-").nth(19).waitFor();
  expect(await pods.getByRole("img", { name: "healthy" }).count()).toBe(20);

  const name = await pods.locator(".name").last().textContent();
  await pods.getByTitle(name).click();
  await page.getByRole("complementary").getByText(`name: ${name}`).waitFor();

  await button(page, "Fold again").click();
  await button(pods, /^\+\d+ Pod/).waitFor();
});

test("a fleet too large for the screen counts the parts of each owner, and shows them on request", async () => {
  const lesson = join(CHECKOUT, "scenarios/lessons/11-topology-upgrade.yaml");
  const { page } = await openUi([lesson], undefined, { viewport: { width: 1280, height: 720 } });
  const fleet = fleetOf(page);
  const parts = button(fleet, /^\+5/);
  await parts.waitFor();
  expect(await button(fleet, /Machine .* Running, v1\.34\.0/).count()).toBe(2);
  expect(await button(fleet, "Secret shop-ca").count()).toBe(0);
  expect(await fleet.evaluate((frame) => frame.scrollHeight - frame.clientHeight)).toBe(0);

  await parts.click();
  await button(fleet, "Secret shop-ca").waitFor();
  await button(page, "Fold again").click();
  await parts.waitFor();
});

test("a narrow window has the steps beside the fleet, and the inspector under them once it is wanted", async () => {
  const { page } = await openUi([], undefined, { viewport: { width: 800, height: 720 } });
  await page.getByRole("link", { name: "The reconcile loop" }).click();
  const [script, inspector] = [page.getByRole("region", { name: "Script" }), page.getByRole("complementary")];
  await fleetOf(page).waitFor();
  expect(await inspector.count()).toBe(0);

  await button(fleetOf(page), "node-1").click();
  const [steps, details, stage] = await Promise.all(
    [script, inspector, page.getByRole("main")].map((panel) => panel.waitFor().then(() => panel.boundingBox())),
  );
  expect(details.x).toBe(steps.x);
  expect(details.y).toBeGreaterThan(steps.y);
  expect(stage.x).toBeGreaterThan(steps.x + steps.width);
});

test("a deleted object is seen to go", async () => {
  const configMap = (name) => ({ apply: { apiVersion: "v1", kind: "ConfigMap", metadata: { name } } });
  const steps = [configMap("old"), { delete: { kind: "ConfigMap", name: "old" } }, configMap("new")];
  const { page } = await openScenarios({ name: "going", steps });
  await button(fleetOf(page), "ConfigMap new").waitFor();
  expect(await button(fleetOf(page), "ConfigMap old").count()).toBe(0);

  await page.keyboard.press("ArrowLeft");
  await button(fleetOf(page), "ConfigMap old gone deleted").waitFor();
  expect(await captionOf(page).textContent()).toContain("deleted ConfigMap old");
});

test("a hub has a line to each member, which breaks while it is cut off", async () => {
  const { page } = await openUi([join(CHECKOUT, "scenarios/propagation/failover/partition.yaml")]);
  const members = fleetOf(page).getByRole("list", { name: /^Members of/ });
  await members.waitFor();
  expect(await members.getByText("cut off from its hub").count()).toBe(0);

  // To just before the step that heals.
  for (let step = 0; step < 5; step++) await page.keyboard.press("Shift+ArrowLeft");
  await members.getByRole("region", { name: "Cluster us" }).getByText("cut off from its hub").waitFor();
  expect(await members.getByRole("region").count()).toBe(2);
  expect(await members.locator(".cut-off").count()).toBe(1);
});

test("markup in titles, notes, names and labels stays text, and nothing is fetched from elsewhere", async () => {
  const markup = (where) => `<img src=x id=${where}>`;
  const role = {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRole",
    metadata: { name: markup("name"), annotations: { about: markup("annotation") } },
  };
  const mislabelled = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", labels: { a: markup("label") } } };
  const steps = [{ note: markup("note"), predict: markup("question"), apply: role }, { apply: mislabelled }];
  const first = { name: markup("title"), description: markup("description"), steps };
  const { page, origin } = await openScenarios(first, { name: "second", steps: [{ apply: replicaSet(1) }] });
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.reload();

  async function expectText(...places) {
    for (const where of places) await page.getByText(markup(where)).first().waitFor();
    expect(await page.locator("img[id]").count()).toBe(0);
  }
  await expectText("title", "description");
  await page.getByRole("link", { name: markup("title") }).click();
  await expectText("title", "name", "label", "note");
  await button(fleetOf(page), markup("name")).click();
  await expectText("annotation");
  await page.getByRole("tab", { name: "Scenario" }).click();
  await page.getByRole("textbox").getByText(markup("question")).waitFor();
  await expectText("question");
  expect([...origins]).toEqual([origin]);
});

test("a live world is followed, except while the reader has moved back", async () => {
  const { running, send } = await startServer();
  const { page } = await openPage(pageUrlIn(running.output.stdout));
  const create = (name) => send("POST", "/api/v1/namespaces/default/configmaps", { metadata: { name } });
  await captionOf(page).getByText("Waiting for a change").waitFor();
  for (const name of ["first", "second"]) await create(name);
  await button(fleetOf(page), "ConfigMap second").waitFor();

  await page.keyboard.press("ArrowLeft");
  await captionOf(page).getByText("ConfigMap first").waitFor();
  // The page asks for what comes after a change only when it has taken that in.
  const asked = [];
  page.on("request", (request) => request.url().endsWith("/follow") && asked.push(request.postDataJSON().version));
  const { body } = await create("third");
  await expect.poll(() => asked, { timeout: 120_000 }).toContain(Number(body.metadata.resourceVersion));
  expect(await captionOf(page).textContent()).toContain("ConfigMap first");

  await button(page, "go to now").click();
  await button(fleetOf(page), "ConfigMap third").waitFor();
  await create("fourth");
  await button(fleetOf(page), "ConfigMap fourth").waitFor();
});

test("a server that has stopped is reported, with what to do", async () => {
  const { page, running, errors } = await openScenarios({ name: "one", steps: [{ apply: replicaSet(1) }] });
  await button(fleetOf(page), "ReplicaSet web").waitFor();
  running.child.kill();
  await running.ended;
  await page.keyboard.press("Home");
  await page.getByRole("alert").getByText("The server does not answer").waitFor();

  // The browser itself logs each request that fails.
  await page.close();
  expect(errors.splice(0).filter((error) => !error.includes("net::ERR_"))).toEqual([]);
});
