import { NameRegistry } from "@orrery/naming";
import { expect, test } from "vitest";
import collisions from "../../../test/vectors/karmada-name-collisions.json" with { type: "json" };
import names from "../../../test/vectors/karmada-names.json" with { type: "json" };
import * as sites from "./sites.ts";

const { bindingSite, workSite } = sites;

const FUNCTIONS = {
  bindingName: (input) => bindingSite.schemes[0].name(input, 0).name,
  workName: (input) => workSite.schemes[0].name(input, 0).name,
  bindingReferenceKey: sites.bindingReferenceKey,
  policyName: (input) => sites.generatedPolicyName(input, input.gvk),
  executionSpace: ({ name }) => sites.executionSpace(name),
  clusterOfExecutionSpace: ({ name }) => sites.clusterOfExecutionSpace(name) ?? null,
  isReservedNamespace: ({ name }) => sites.isReservedNamespace(name),
};

test.each(names)("$input.fn of $input.name", ({ input, expected }) => {
  expect(FUNCTIONS[input.fn](input)).toBe(expected);
});

test.each(collisions)("the problems of $input.a.name beside $input.b.name", ({ input, expected }) => {
  const registry = new NameRegistry([bindingSite, workSite]);
  function namesOf(uid) {
    const { apiVersion, kind, namespace, name } = input[uid];
    const source = { apiVersion, kind, metadata: { namespace, name, uid } };
    const request = { cluster: "hub", source, inputs: { ...sites.identityOf(source), cluster: "east" } };
    const [bindingName, workName] = [bindingSite, workSite].map((site) => registry.name(site, request).metadata.name);
    const isValid = (given) => !registry.problems.some((each) => each.problem !== "collision" && each.name === given);
    return { bindingName, bindingNameValid: isValid(bindingName), workName, workNameValid: isValid(workName) };
  }
  const collides = ({ id }) => registry.problems.some(({ problem, site }) => problem === "collision" && site === id);

  const [a, b] = [namesOf("a"), namesOf("b")];

  expect({ a, b, sameBinding: collides(bindingSite), sameWork: collides(workSite) }).toEqual(expected);
});
