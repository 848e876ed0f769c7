import { spawn } from "node:child_process";
import { once } from "node:events";
import { launchChromium } from "../../scripts/chromium.js";
import { duration, median, repeated } from "../figures.js";
import { COMMAND, traceScenario } from "../orrery.js";
import { podScenario } from "./pods.js";

/** Each Deployment of the pod scenario makes about 437 changes. */
const DEPLOYMENTS = { small: 23, large: 230 };
const STOPS = 60;
const GOALS = { ratio: 3, median: 100, worst: 250 };

/** Runs in the page. The time from the pointer's last move to the frame that shows the fleet under the cursor. */
async function untilDrawn() {
  const isBehind = () =>
    document.querySelector(".fleet").dataset.version !== document.querySelector("[role=slider]").ariaValueNow;
  do await new Promise(requestAnimationFrame);
  while (isBehind());
  return performance.now() - globalThis.movedAt;
}

/** Drags the cursor from one end of the timeline to the other. No moment on the way has been shown before. */
async function scrub(page) {
  const plot = await page.locator(".timeline-plot").boundingBox();
  const lanes = await page.locator(".lanes").boundingBox();
  const moveTo = (stop) => page.mouse.move(plot.x + 1 + ((plot.width - 2) * stop) / STOPS, lanes.y + 5);
  await page.evaluate(() => addEventListener("pointermove", ({ timeStamp }) => (globalThis.movedAt = timeStamp), true));
  await moveTo(0);
  await page.mouse.down();
  await page.evaluate(untilDrawn);
  return repeated(STOPS, async (stop) => {
    await moveTo(stop + 1);
    return page.evaluate(untilDrawn);
  });
}

async function openAndScrub(browser, trace) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const started = performance.now();
  const server = spawn(process.execPath, [COMMAND, "ui", trace, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [greeting] = await once(server.stdout, "data");
    await page.goto(/http:\S+/.exec(greeting)[0]);
    await page.waitForSelector(".fleet .cluster");
    await page.waitForSelector('.lane-update[d^="M"]');
    const opening = performance.now() - started;
    const changes = Number(await page.getByRole("slider", { name: "Moment" }).getAttribute("aria-valuemax"));
    return { opening, changes, stops: await scrub(page) };
  } finally {
    await page.close();
    server.kill();
    await once(server, "close");
  }
}

async function measureTrace(browser, deployments, scratch) {
  const trace = traceScenario(podScenario(deployments), scratch);
  const runs = await repeated(3, () => openAndScrub(browser, trace));
  return {
    changes: runs[0].changes.toLocaleString("en"),
    opening: median(runs.map(({ opening }) => opening)),
    median: median(runs.flatMap(({ stops }) => stops)),
    worst: median(runs.map(({ stops }) => Math.max(...stops))),
  };
}

export async function measure(scratch) {
  const browser = await launchChromium();
  try {
    const small = await measureTrace(browser, DEPLOYMENTS.small, scratch);
    const large = await measureTrace(browser, DEPLOYMENTS.large, scratch);
    const row = (work, field) => ({
      work,
      orrery: duration(large[field]),
      peer: `${small.changes} changes: ${duration(small[field])}`,
      ratio: `${(large[field] / small[field]).toFixed(1)}×`,
    });
    const under = (field) => ({ goal: `under ${GOALS[field]} ms`, isMet: large[field] < GOALS[field] });
    return [
      {
        ...row(`\`orrery ui\` on a trace of ${large.changes} changes, until the page is drawn`, "opening"),
        goal: `at most ${GOALS.ratio}×`,
        isMet: large.opening / small.opening <= GOALS.ratio,
      },
      { ...row("scrubbing across it, median from pointer to picture", "median"), ...under("median") },
      { ...row("the same, worst", "worst"), ...under("worst") },
    ];
  } finally {
    await browser.close();
  }
}
