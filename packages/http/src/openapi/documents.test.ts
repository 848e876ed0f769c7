import { Catalog } from "@orrery/apiserver";
import { builtinKinds } from "@orrery/builtins";
import { defineKind } from "@orrery/model";
import { expect, test } from "vitest";
import { documentsOf } from "./documents.ts";

const builtin = documentsOf(new Catalog(builtinKinds));
const apps = JSON.parse(builtin.get("apis/apps/v1").text);
const schemaOf = (name) => apps.components.schemas[`io.k8s.api.${name}`];

test("every reference leads to a schema of its own document", () => {
  expect([...builtin.keys()]).toEqual(expect.arrayContaining(["api/v1", "apis/apiextensions.k8s.io/v1"]));
  for (const { text } of builtin.values()) {
    const referred = new Set([...text.matchAll(/"#\/components\/schemas\/([^"]+)"/g)].map(([, name]) => name));
    expect(new Set(Object.keys(JSON.parse(text).components.schemas))).toEqual(referred);
  }
});

test("fields say how they are patched, and what they must hold", () => {
  expect(schemaOf("core.v1.PodSpec").properties.volumes).toMatchObject({
    type: "array",
    "x-kubernetes-patch-merge-key": "name",
    "x-kubernetes-patch-strategy": "merge,retainKeys",
  });
  expect(schemaOf("apps.v1.DeploymentSpec").required).toEqual(["selector", "template"]);
  expect(schemaOf("core.v1.ContainerPort").properties.protocol).toEqual({
    type: "string",
    default: "TCP",
    enum: ["SCTP", "TCP", "UDP"],
  });
});

test("a subresource is described by the kind that it takes", () => {
  const { patch } = apps.paths["/apis/apps/v1/namespaces/{namespace}/deployments/{name}/scale"];
  expect(patch["x-kubernetes-group-version-kind"]).toEqual({ group: "autoscaling", version: "v1", kind: "Scale" });
});

test("a kind that is added is described by its own schema, and changes no other document", () => {
  const size = { name: "size", schema: { type: "int32" }, published: { required: true } };
  const widget = {
    ...defineKind({ group: "example.com", version: "v1", kind: "Widget", plural: "widgets", namespaced: false }),
    verbs: ["get", "patch"],
    subresources: {},
    schema: () => ({ type: "struct", fields: new Map([["size", size]]) }),
  };

  const documents = documentsOf(new Catalog([...builtinKinds, widget]));

  const { paths, components } = JSON.parse(documents.get("apis/example.com/v1").text);
  expect(components.schemas["com.example.v1.Widget"]).toEqual({
    type: "object",
    required: ["size"],
    properties: { size: { type: "integer", format: "int32" } },
    "x-kubernetes-group-version-kind": [{ group: "example.com", version: "v1", kind: "Widget" }],
  });
  const patchTypes = Object.keys(paths["/apis/example.com/v1/widgets/{name}"].patch.requestBody.content);
  expect(patchTypes).not.toContain("application/strategic-merge-patch+json");
  expect(documents.get("api/v1").hash).toBe(builtin.get("api/v1").hash);
});
