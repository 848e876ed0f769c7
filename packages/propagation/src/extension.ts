import { booleanSetting } from "@orrery/model";
import type { Extension } from "@orrery/runtime";
import { execution } from "./execution/index.ts";
import { karmadaApi } from "./kinds/index.ts";
import { statusControllers } from "./status/index.ts";
import { workControllers } from "./works/index.ts";

export const failoverSetting = booleanSetting({
  id: "propagation.failover",
  description: "Whether workloads are evicted from member clusters that have a NoExecute taint.",
  default: false,
});

/** What makes a cluster a hub. Only this file and what it imports are loaded in a world that has none. */
export const propagation: Extension = {
  name: "propagation",
  runsIn: "hubs",
  ...karmadaApi,
  controllers: [...workControllers, execution, ...statusControllers],
  settings: [failoverSetting],
};
