import type { KubeObject } from "@orrery/model";
import { printYaml } from "@orrery/yaml";

/** As `kubectl get -o yaml` prints it, which hides managedFields. */
export function yamlOf(object: KubeObject): string {
  const { managedFields: _hidden, ...metadata } = object.metadata;
  return printYaml({ ...object, metadata });
}
