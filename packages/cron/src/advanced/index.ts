import { type Admission, type Controller, onceThereIs } from "@orrery/runtime";
import { AdvancedCronJob } from "./kind.ts";
import machinery from "./machinery.lazy.ts";

export { advancedCronJobKinds } from "./kind.ts";

export const advancedCronJobWebhooks: Admission<AdvancedCronJob> = {
  kind: AdvancedCronJob,
  operations: ["create", "update"],
  mutate: ({ object, subresource }) => (subresource ? object : machinery().withDefaults(object)),
  validate: ({ object, old, subresource }) => (subresource ? undefined : machinery().validate(object, old)),
};

export const advancedCronJobs: Controller = {
  name: "advancedcronjob",
  fieldManager: "kruise-manager",
  run: onceThereIs([AdvancedCronJob], (context) => machinery().run(context)),
};
