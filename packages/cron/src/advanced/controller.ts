import { Job } from "@orrery/builtins";
import { equal, type Kind, SECOND, timestamp } from "@orrery/model";
import {
  type Context,
  type Controller,
  fanOut,
  keyOf,
  ownerKeys,
  type Reconcile,
  reconcile,
  tolerating,
  workQueue,
} from "@orrery/runtime";
import { BroadcastJob } from "@orrery/workloads";
import { map, merge } from "rxjs";
import { referenceTo, type Run, runFrom, runsOf } from "../runs.ts";
import { runOfAdvancedCronJob } from "../sites.ts";
import { defectsOf } from "./defects.ts";
import { AdvancedCronJob } from "./kind.ts";
import { plan, type Plan, SCHEDULED_AT } from "./plan.ts";

const kindOfRuns = ({ spec }: AdvancedCronJob): Kind<Run> => (spec.template.jobTemplate ? Job : BroadcastJob);

function* report(cronJob: AdvancedCronJob, { active, lastScheduleTime }: Plan, { api }: Context): Reconcile {
  const status = {
    type: kindOfRuns(cronJob).kind,
    ...(active.length > 0 && { active: active.map(referenceTo) }),
    ...(lastScheduleTime && { lastScheduleTime }),
  };
  if (!equal(status, cronJob.status))
    yield* api.updateStatus(AdvancedCronJob, cronJob, status, `sees ${active.length} active`);
}

function* startRun(cronJob: AdvancedCronJob, time: number, context: Context): Reconcile {
  const { schedule, template } = cronJob.spec;
  const kind = kindOfRuns(cronJob);
  const inputs = { cronJob: cronJob.metadata.name, second: time / SECOND };
  const naming = context.name({ ...runOfAdvancedCronJob, kind }, cronJob, inputs);
  const given = { spec: {}, ...template.jobTemplate, ...template.broadcastJobTemplate };
  const draft = runFrom(cronJob, given, { [SCHEDULED_AT]: timestamp(time) });
  yield* context.api.create(kind, draft, `"${schedule}" was due at ${timestamp(time)}`, naming);
}

function* sync(cronJob: AdvancedCronJob, context: Context): Reconcile {
  const { api, cache } = context;
  const kind = kindOfRuns(cronJob);
  const runs = runsOf(cronJob, kind, cache);
  const remove = (old: Run, because: string) =>
    tolerating("NotFound", api.delete(kind, old, because, { propagationPolicy: "Background" }));

  const planned = plan(cronJob, runs, context.now());
  for (const defect of defectsOf(cronJob, runs, planned, context.now())) context.warn(cronJob, defect);

  const { expired, start, wakeAt } = planned;
  yield* report(cronJob, planned, context);
  for (const old of expired) yield* remove(old, "the history limit leaves no room for it");
  for (const old of start?.replaces ?? []) yield* remove(old, "the next run is due, and the policy is Replace");
  if (start) yield* startRun(cronJob, start.time, context);
  if (wakeAt !== undefined) yield* api.wakeAt(wakeAt);
}

export const run: Controller["run"] = (context) =>
  merge(
    context.changes(AdvancedCronJob).pipe(map(keyOf)),
    merge(context.changes(Job), context.changes(BroadcastJob)).pipe(fanOut(ownerKeys(AdvancedCronJob))),
  ).pipe(workQueue(context), reconcile(context, AdvancedCronJob, sync));
