import type { Extension } from "@orrery/runtime";
import { webhooks } from "./admission/index.ts";
import { Cluster } from "./api/cluster.ts";
import { ClusterClass } from "./api/cluster-class.ts";
import { Machine, MachineDeployment, MachineSet } from "./api/machine.ts";
import { settings } from "./api/settings.ts";
import { kinds, unsimulated } from "./kinds/index.ts";
import { controller } from "./controller.ts";
import { sites } from "./sites.ts";

/** Cluster API. Only this file and what it imports are loaded in a world that uses none of its kinds. */
export const topology: Extension = {
  name: "topology",
  kinds,
  controllers: [
    controller({ name: "topology.topology", fieldManager: "capi-topology" }, [Cluster], (loaded) => loaded.topologies),
    controller({ name: "topology.clusterclass" }, [ClusterClass], (loaded) => loaded.clusterClasses),
    controller({ name: "topology.machinedeployment" }, [MachineDeployment], (loaded) => loaded.machineDeployments),
    controller({ name: "topology.machineset" }, [MachineSet], (loaded) => loaded.machineSets),
    controller({ name: "topology.machine" }, [Machine], (loaded) => loaded.machines),
    controller({ name: "topology.cluster" }, [Cluster], (loaded) => loaded.clusters),
    controller({ name: "topology.fleet" }, [Cluster], (loaded) => loaded.fleetClusters),
    controller({ name: "topology.provider-cluster" }, [Cluster], (loaded) => loaded.infrastructureClusters),
    controller({ name: "topology.provider-control-plane" }, [Cluster], (loaded) => loaded.controlPlanes),
    controller({ name: "topology.provider-machine" }, [Machine], (loaded) => loaded.providerMachines),
  ],
  admission: [webhooks, unsimulated],
  sites: Object.values(sites),
  settings,
};
