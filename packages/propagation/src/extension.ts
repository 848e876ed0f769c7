import type { Extension } from "@orrery/runtime";
import { dependencies } from "./dependencies/index.ts";
import { detector } from "./detector/index.ts";
import { execution } from "./execution/index.ts";
import { failoverControllers } from "./failover/index.ts";
import { karmadaApi } from "./kinds/index.ts";
import { memberControllers } from "./members/index.ts";
import { migration } from "./migration/index.ts";
import { scheduler } from "./scheduler/index.ts";
import { failoverSetting } from "./settings.ts";
import { bindingSite, workSite } from "./sites.ts";
import { statusControllers } from "./status/index.ts";
import { workControllers } from "./works/index.ts";

/** What makes a cluster a hub. Only this file and what it imports are loaded in a world that has none. */
export const propagation: Extension = {
  name: "propagation",
  runsIn: "hubs",
  ...karmadaApi,
  controllers: [
    detector,
    dependencies,
    ...memberControllers,
    scheduler,
    ...failoverControllers,
    ...workControllers,
    execution,
    ...statusControllers,
    migration,
  ],
  sites: [bindingSite, workSite],
  settings: [failoverSetting],
};
