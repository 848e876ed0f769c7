import { type Admission, type Controller, onceThereIs } from "@orrery/runtime";
import { BroadcastJob } from "./kind.ts";
import machinery from "./machinery.lazy.ts";

export const broadcastJobWebhooks: Admission<BroadcastJob> = {
  kind: BroadcastJob,
  operations: ["create", "update"],
  mutate: ({ object, subresource }) => (subresource ? object : machinery().withDefaults(object)),
  validate: ({ object, subresource }) => (subresource ? undefined : machinery().validate(object)),
};

export const broadcastJobs: Controller = {
  name: "broadcastjob",
  component: "broadcastjob-controller",
  fieldManager: "kruise-manager",
  run: onceThereIs([BroadcastJob], (context) => machinery().run(context)),
};
