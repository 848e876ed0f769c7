import { CronJob } from "@orrery/builtins";
import { type Controller, type Extension, onceThereIs, outsideHubs } from "@orrery/runtime";
import { advancedCronJobKinds, advancedCronJobs, advancedCronJobWebhooks } from "./advanced/index.ts";
import cronJobController from "./cron-job/controller.lazy.ts";
import { jobOfCronJob, runOfAdvancedCronJob } from "./sites.ts";

const cronJobs: Controller = {
  name: "cronjob",
  component: "cronjob-controller",
  run: onceThereIs([CronJob], (context) => cronJobController().run(context)),
};

/** The controllers that start work on a schedule. */
export const cron: Extension = {
  name: "cron",
  kinds: advancedCronJobKinds,
  admission: [advancedCronJobWebhooks],
  controllers: outsideHubs(cronJobs, advancedCronJobs),
  sites: [jobOfCronJob, runOfAdvancedCronJob],
};
