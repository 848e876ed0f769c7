import { test } from "vitest";
import { openPage } from "../support/browser.ts";
import { clients } from "../support/clients.ts";
import { pageUrlIn } from "../support/ui.ts";

test("what kubectl does to a served world appears in its page", async () => {
  const { run, server } = await clients();
  const { page } = await openPage(pageUrlIn(server.output.stdout));
  const shown = (text) => page.getByText(text).first().waitFor();
  await shown("node-1");

  await run("kubectl create deployment web --image=nginx --replicas=2");
  await shown("2/2 ready");
  await run("kubectl scale deployment web --replicas=5");
  await shown("5/5 ready");
});
