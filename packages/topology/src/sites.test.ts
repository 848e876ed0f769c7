import { NameRegistry } from "@orrery/naming";
import { expect, test } from "vitest";
import labels from "../../../test/vectors/capi-label-value.json" with { type: "json" };
import names from "../../../test/vectors/capi-names.json" with { type: "json" };
import { asLabelValue, drawName, sites } from "./sites.ts";

const source = {
  apiVersion: "cluster.x-k8s.io/v1beta2",
  kind: "Cluster",
  metadata: { name: "a", namespace: "b", uid: "c" },
};

function outcome({ kind, name, ...inputs }) {
  const registry = new NameRegistry(Object.values(sites));
  const context = {
    random: () => ({ text: (_, length) => "?".repeat(length) }),
    name: (site, _, all) => registry.name(site, { cluster: "main", source, inputs: all }),
  };
  const site = kind === "workerTemplate" ? sites.machineTemplate : sites[kind];
  try {
    return {
      name: drawName(context, site, source, { ...inputs, topologyName: name, machineSet: name, controlPlane: name })
        .name,
    };
  } catch (error) {
    return { error: error.message };
  }
}

test.each(names)("$input.kind of $input.cluster by $input.template", ({ input, expected }) => {
  expect(outcome(input)).toEqual(expected);
});

test.each(
  names.filter(({ input }) => /^\{\{ [.\w]+ \}\}-(\{\{ [.\w]+ \}\}-)?\{\{ \.random \}\}$/.test(input.template ?? "")),
)("$input.kind of $input.cluster without a template is named as by the default one", ({ input, expected }) => {
  expect(outcome({ ...input, template: undefined })).toEqual(expected);
});

test.each(labels)("the label value of $input", ({ input, expected }) => {
  expect(asLabelValue(input)).toBe(expected);
});
