import {
  ApiError,
  controllerReference,
  describeObject,
  type KubeObject,
  MINUTE,
  nextTime,
  parseSchedule,
  SECOND,
} from "@orrery/model";
import type { NameProblem } from "@orrery/naming";
import type { Cluster, World } from "@orrery/world";
import { BY_AUDIT } from "./testbed.ts";

interface RunTemplate {
  readonly spec?: unknown;
}

interface Scheduled extends KubeObject {
  readonly spec: {
    readonly schedule: string;
    readonly timeZone?: string;
    readonly jobTemplate?: RunTemplate;
    readonly template?: { readonly jobTemplate?: RunTemplate; readonly broadcastJobTemplate?: RunTemplate };
  };
}

const SCHEDULERS = [
  { resource: "cronjobs.batch", site: "cronjob.job", unit: "minute", length: MINUTE },
  { resource: "advancedcronjobs.apps.kruise.io", site: "advancedcronjob.job", unit: "second", length: SECOND },
];

/** Returns the names that fit their site and that the API server refused all the same, as it may an Indexed Job's. */
export function startFirstRuns(world: World, { name: cluster, api }: Cluster): NameProblem[] {
  return SCHEDULERS.flatMap(({ resource, site: id, unit, length }) =>
    (api.list(api.catalog.named(resource)) as Scheduled[]).flatMap((source): NameProblem[] => {
      const { schedule, timeZone, template, jobTemplate = template?.jobTemplate } = source.spec;
      const time = nextTime(parseSchedule(schedule), world.now(), timeZone);
      if (time === undefined) return [];
      const kind = api.catalog.named(jobTemplate ? "jobs.batch" : "broadcastjobs.apps.kruise.io");
      const site = { ...world.registry.site(id), kind };
      const inputs = { cronJob: source.metadata.name, [unit]: Math.trunc(time / length) };
      const { metadata, origin } = world.registry.name(site, { cluster, source, inputs });
      const { spec = {} } = jobTemplate ?? template?.broadcastJobTemplate ?? {};
      const run = { metadata: { ...metadata, ownerReferences: [controllerReference(source)] }, spec };
      try {
        const type = { apiVersion: kind.apiVersion, kind: kind.kind };
        api.create(kind, source.metadata.namespace, { ...type, ...run }, { ...BY_AUDIT, naming: origin });
        return [];
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!("name" in metadata) || !error.message.includes("metadata.name: Invalid")) return [];
        const [sources, { message }] = [[describeObject(source)], error];
        return [{ problem: "invalid", site: id, name: metadata.name, cluster, sources, message }];
      }
    }),
  );
}
