import { booleanSetting } from "@orrery/model";

export const failoverSetting = booleanSetting({
  id: "propagation.failover",
  description: "Whether workloads are evicted from member clusters that have a NoExecute taint.",
  default: false,
});
