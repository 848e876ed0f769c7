import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createWorld } from "@orrery/world";
import { parseYaml } from "@orrery/yaml";
import { expect, test } from "vitest";
import { by } from "../support/api-server.ts";
import { CHECKOUT } from "../support/command.ts";

const FOLDER = join(CHECKOUT, "../shared/upstream/karmada");
const files = readdirSync(FOLDER).filter((name) => name.endsWith(".yaml"));

const withoutProse = (schema) =>
  JSON.parse(JSON.stringify(schema, (key, value) => (key === "description" ? undefined : value)));

test.each(files)("a hub's kind is that of %s, and applying the definition changes nothing", (file) => {
  const definition = parseYaml(readFileSync(join(FOLDER, file), "utf8"), { allowRepeatedKeys: false });
  const { names, versions } = definition.spec;
  const { schema, subresources = {}, additionalPrinterColumns } = versions.find(({ storage }) => storage);
  const world = createWorld({ clusters: { hub: { hub: true } } });
  const { api } = world.cluster();
  const kind = api.catalog.named(definition.metadata.name);

  expect(kind.custom.published()).toEqual(withoutProse(schema.openAPIV3Schema));
  expect(kind).toMatchObject({ shortNames: names.shortNames, categories: names.categories, singular: names.singular });
  expect(Object.keys(kind.subresources)).toEqual(Object.keys(subresources));
  expect(kind.columns().map(({ name }) => name)).toEqual(additionalPrinterColumns?.map(({ name }) => name) ?? ["Age"]);

  api.create(api.catalog.named("crd"), undefined, definition, by);
  world.settle();
  expect(api.catalog.named(definition.metadata.name)).toBe(kind);
});
