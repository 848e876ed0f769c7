import type { Extension } from "@orrery/runtime";
import { webhooks } from "./admission/index.ts";
import { Cluster } from "./api/cluster.ts";
import { ClusterClass } from "./api/cluster-class.ts";
import { Machine, MachineDeployment, MachineSet } from "./api/machine.ts";
import { settings } from "./api/settings.ts";
import { kinds, unsimulated } from "./kinds/index.ts";
import { lazyController } from "./lazy-controller.ts";
import { sites } from "./sites.ts";

/** Cluster API. Only this file and what it imports are loaded in a world that uses none of its kinds. */
export const topology: Extension = {
  name: "topology",
  kinds,
  controllers: [
    lazyController(
      { name: "topology.topology", fieldManager: "capi-topology" },
      [Cluster],
      (loaded) => loaded.topologies,
    ),
    lazyController({ name: "topology.clusterclass" }, [ClusterClass], (loaded) => loaded.clusterClasses),
    lazyController({ name: "topology.machinedeployment" }, [MachineDeployment], (loaded) => loaded.machineDeployments),
    lazyController({ name: "topology.machineset" }, [MachineSet], (loaded) => loaded.machineSets),
    lazyController({ name: "topology.machine" }, [Machine], (loaded) => loaded.machines),
    lazyController({ name: "topology.cluster" }, [Cluster], (loaded) => loaded.clusters),
    lazyController({ name: "topology.fleet" }, [Cluster], (loaded) => loaded.fleetClusters),
    lazyController({ name: "topology.provider-cluster" }, [Cluster], (loaded) => loaded.infrastructureClusters),
    lazyController({ name: "topology.provider-control-plane" }, [Cluster], (loaded) => loaded.controlPlanes),
    lazyController({ name: "topology.provider-machine" }, [Machine], (loaded) => loaded.providerMachines),
  ],
  admission: [webhooks, unsimulated],
  sites: Object.values(sites),
  settings,
};
