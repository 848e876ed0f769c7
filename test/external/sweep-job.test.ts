import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../support/command.ts";
import { realControlPlane } from "../support/control-plane.ts";

const { kubectl } = realControlPlane();

test("the real API server accepts the Job of the example sweep, in a namespace that is restricted", () => {
  kubectl("create", "namespace", "sweep");
  kubectl("label", "namespace", "sweep", "pod-security.kubernetes.io/warn=restricted");

  const file = join(CHECKOUT, "examples/sweep/job.yaml");
  const created = kubectl(
    "create",
    "-n",
    "sweep",
    "-f",
    file,
    "--validate=strict",
    "--warnings-as-errors",
    "-o",
    "json",
  );

  expect(JSON.parse(created).spec).toMatchObject({
    completionMode: "Indexed",
    completions: 4,
    backoffLimitPerIndex: 2,
  });
});
