import { CronJob } from "@orrery/builtins";
import { type Controller, type Extension, onceThereIs } from "@orrery/runtime";
import cronJobController from "./cron-job/controller.lazy.ts";
import { jobOfCronJob } from "./sites.ts";

const cronJobs: Controller = {
  name: "cronjob",
  component: "cronjob-controller",
  run: onceThereIs([CronJob], (context) => cronJobController().run(context)),
};

/** The controllers that start work on a schedule. */
export const cron: Extension = {
  name: "cron",
  controllers: [cronJobs],
  sites: [jobOfCronJob],
};
