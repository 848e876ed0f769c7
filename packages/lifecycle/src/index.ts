import { type Extension, outsideHubs } from "@orrery/runtime";
import { disruption } from "./disruption/controller.ts";
import { eventExpiry } from "./event-expiry.ts";
import { evictions } from "./evictions.ts";
import { garbageCollector } from "./garbage-collector/controller.ts";
import { kubelet } from "./kubelet/controller.ts";
import type { PodRule } from "./kubelet/rules.ts";
import { unsimulatedEphemeralContainers } from "./kubelet/unsimulated.ts";
import { namespaceDefaults } from "./namespaces/defaults.ts";
import { namespaceDeletion } from "./namespaces/deletion.ts";
import { nodes } from "./nodes/controller.ts";
import type { Heartbeats } from "./nodes/heartbeats.ts";
import { initialNodes } from "./nodes/initial.ts";
import { scheduler } from "./scheduler/controller.ts";
import { unsimulatedPlacement } from "./scheduler/unsimulated.ts";
import { storageProtection } from "./storage-protection.ts";

export { Heartbeats, type Silence } from "./nodes/heartbeats.ts";
export type { PodRule };

/** What happens to objects whatever made them: pods are placed and run, and what has lost its owner is cleared away. */
export function lifecycle(podRules: readonly PodRule[], heartbeats: Heartbeats): Extension {
  return {
    name: "lifecycle",
    admission: [unsimulatedPlacement, unsimulatedEphemeralContainers],
    controllers: [
      garbageCollector,
      ...outsideHubs(namespaceDefaults),
      namespaceDeletion,
      ...outsideHubs(nodes(heartbeats), scheduler, kubelet(podRules, heartbeats), evictions, disruption),
      storageProtection,
      eventExpiry,
    ],
    initialObjects: initialNodes,
  };
}
