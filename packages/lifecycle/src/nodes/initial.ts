import { Node } from "@orrery/builtins";
import type { ClusterSpec, InitialObject } from "@orrery/runtime";

export function initialNodes({ nodes: count }: ClusterSpec): InitialObject[] {
  return Array.from({ length: count }, (_, index) => {
    const name = `node-${index + 1}`;
    const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64" };
    return { kind: Node, draft: { metadata: { name, labels } } };
  });
}
