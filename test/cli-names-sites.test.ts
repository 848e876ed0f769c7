import { expect, test } from "vitest";
import { Folder } from "./support/command.ts";

test("every site has inputs, and an example that is within its limit under every scheme", async () => {
  const { status, report } = await new Folder().json("names", "sites");

  expect(status).toBe(0);
  for (const { inputs, example, schemes, limit } of report.sites) {
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(example)));
    expect(schemes[0].id).toBe("upstream");
    for (const { name } of schemes)
      expect(name).toMatch(new RegExp(`^(?!.*undefined)[a-z0-9.?-]{1,${limit.maxLength}}$`));
  }
  expect(Object.fromEntries(report.sites.map(({ id, limit }) => [id, limit]))).toMatchObject({
    "statefulset.pod": { maxLength: 63, syntax: "DNS label" },
    "statefulset.revision": { maxLength: 63, syntax: "label value" },
    "cronjob.job": { maxLength: 63, syntax: "DNS subdomain" },
    "propagation.work": { maxLength: 253, syntax: "DNS subdomain" },
  });
});

test("one site is shown with its limit, inputs and schemes", async () => {
  const { stdout } = await new Folder().orrery("names", "sites", "propagation.binding");

  expect(stdout).toContain("ResourceBinding: a DNS subdomain of at most 253 characters");
  expect(stdout).toMatch(/kind +"Deployment"/);
  expect(stdout).toMatch(/schemes +upstream +web-deployment\n +random-on-collision +web-deployment\n +name-hash +web-/);
  expect(stdout).not.toContain("propagation.work");
});
