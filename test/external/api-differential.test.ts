// The same seeded sequences of everyday requests, sent over HTTP to the real API server and to the simulated one.
import { expect, test } from "vitest";
import { compare, shrunk } from "../differential/comparison.ts";
import { isListed } from "../differential/deviations.ts";
import { GADGET_DEFINITION } from "../differential/gadget-definition.ts";
import { sequence } from "../differential/sequences.ts";
import { SPECIMENS } from "../differential/specimens.ts";
import { realControlPlane } from "../support/control-plane.ts";
import { send, type Server } from "../support/http-client.ts";
import { serveInProcess } from "../support/http-server.ts";

const SEEDS = Number(process.env.DIFFERENTIAL_SEEDS ?? 3);

const controlPlane = realControlPlane();

async function defineGadgets(server: Server) {
  const path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
  await send(server, { method: "POST", path, body: GADGET_DEFINITION });
  const list = async () => (await send(server, { path: "/apis/example.com/v1/gadgets" })).status;
  await expect.poll(list, { timeout: 60_000 }).toBe(200);
}

test("everyday requests are answered as by the real server", async () => {
  const servers = [controlPlane.server(), await serveInProcess()] as const;
  await Promise.all(servers.map(defineGadgets));

  const reports = [];
  let total = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const runs = SPECIMENS.map(async (specimen, index) => {
      const { compared, difference } = await compare(servers, sequence(specimen, seed * 100 + index), (found) =>
        isListed(specimen.kind, found),
      );
      total += compared;
      if (!difference) return;
      const { moves, detail } = await shrunk(servers, difference);
      reports.push(
        [`${specimen.kind}, seed ${seed}: ${detail}`, ...moves.map((each) => JSON.stringify(each))].join("\n"),
      );
    });
    await Promise.all(runs);
  }

  expect(reports.join("\n\n")).toBe("");
  expect(total).toBeGreaterThan(SEEDS * SPECIMENS.length * 10);
});
