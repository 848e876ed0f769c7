// What a plugin throws is noted, and fails only the reconcile or the request that it came up in.
import { ApiError, describeObject, InputError, isRecord, type KubeObject, messageOf } from "@orrery/model";
import type { NameScheme } from "@orrery/naming";
import {
  type Admission,
  Backoff,
  checkingKinds,
  type ClusterView,
  type Context,
  type Controller,
  EndlessReconcile,
  type Extension,
  Inspector,
  Misuse,
  type Outcome,
} from "@orrery/runtime";
import { defer, isObservable, map, Observable, retry } from "rxjs";
import type { Warnings } from "../warnings.ts";
import type { PluginErrors } from "./plugin-errors.ts";
import { type Enter, entering, noticingTimers } from "./real-timers.ts";

/** Where a world keeps what its plugins did wrong. */
export interface Complaints {
  readonly pluginErrors: PluginErrors;
  readonly warnings: Warnings;
}

type Note = (part: string, subject: string | undefined, error: unknown) => void;

/** A refusal is part of a controller's life, and wrong input or an endless loop halts the world whoever meets it. */
const isFault = (error: unknown): boolean =>
  !(error instanceof ApiError || error instanceof InputError || error instanceof EndlessReconcile);

/** Refusals that blame the request itself, so that no retry is likely to help. */
const HOPELESS = ["BadRequest", "Forbidden", "Invalid", "MethodNotAllowed", "RequestEntityTooLarge"];

/** That an object has gone is everyday life. That its namespace or its kind is not there is not. */
const isHopeless = ({ status: { reason = "", details } }: ApiError): boolean =>
  reason === "NotFound" ? !details?.name || details.kind === "namespaces" : HOPELESS.includes(reason);

const altered = <T extends object>(original: T, changes: Partial<T>): T => ({ ...original, ...changes });

function inspected(context: Context, enter: Enter): Context {
  const inspector = new Inspector(enter);
  function watched<View extends ClusterView>(view: View): View {
    const checked = checkingKinds(view);
    const changes: ClusterView["changes"] = (kind) => entering(checked.changes(kind), enter);
    return { ...view, ...checked, changes, api: inspector.watch(view.api) };
  }
  function cluster(name: string): ClusterView | undefined {
    const view = context.fleet.cluster(name);
    return view && watched(view);
  }
  return altered(watched(context), {
    fleet: altered(context.fleet, { cluster }),
    host: altered(context.host, { inspector }),
  });
}

function guardedController(controller: Controller, note: Note, warnings: Warnings): Controller {
  const part = `controller ${controller.name}`;
  const enter = noticingTimers((message) => warnings.addOnce(`the ${part}`, message));
  // oxlint-disable-next-line typescript/unbound-method -- It is only looked for in the source.
  const misuse = (fault: string) => new Misuse(`the run of the ${part} ${fault}`, controller.run);

  function pipelineFor(context: Context): Observable<Outcome> {
    const pipeline = enter(() => controller.run(inspected(context, enter)));
    if (isObservable(pipeline)) return new Observable((subscriber) => enter(() => pipeline.subscribe(subscriber)));
    throw misuse(
      "must return an Observable, as in `return keys.pipe(workQueue(context), reconcile(context, Kind, sync))`",
    );
  }

  /** A refused write leaves nothing in the log, so without this the controller would seem to do nothing. */
  const told = new Set<string>();
  function tellRefusal(key: string, { status: { reason = "", message } }: ApiError): void {
    if (told.has(reason)) return;
    told.add(reason);
    warnings.addOnce(`the ${part}`, `its reconcile of ${key} was refused with ${reason}: ${message}`);
  }

  function noted(outcome: Outcome | undefined): Outcome {
    if (outcome && Object.hasOwn(outcome, "finish")) throw misuse("ends at workQueue: `reconcile` must follow it");
    const { key = "", result = "done", error } = outcome ?? {};
    if (error instanceof ApiError && isHopeless(error)) tellRefusal(key, error);
    if (result !== "failed" || !isFault(error)) return { key, result, error };
    note(part, key, error);
    return { key, result };
  }

  function run(context: Context): Observable<Outcome> {
    const { kernel } = context.host;
    const backoff = new Backoff({});
    // An error ends a pipeline, as a panic ends a process. It starts again later, with nothing remembered.
    function restart(error: unknown): Observable<void> {
      if (error instanceof InputError) throw error;
      note(`pipeline of the ${part}`, undefined, error);
      return new Observable((subscriber) => {
        const timer = kernel.at(backoff.retryAt("", kernel.now()), () => subscriber.next());
        return () => timer.cancel();
      });
    }
    return defer(() => pipelineFor(context)).pipe(map(noted), retry({ delay: restart }));
  }
  return altered(controller, { run });
}

/** As with a webhook that fails, the request is refused with a 500. */
function refusing<T>(part: string, subject: KubeObject | undefined, note: Note, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!isFault(error)) throw error;
    note(part, subject && describeObject(subject), error);
    const message = `Internal error occurred: a plugin's ${part} threw: ${messageOf(error)}`;
    throw new ApiError({ code: 500, reason: "InternalError", message }, { cause: error });
  }
}

function guardedAdmission(link: Admission, note: Note): Admission {
  const { mutate, validate } = link as { [Key in keyof Admission]: Admission[Key] };
  return altered(link, {
    mutate:
      mutate &&
      ((request) => {
        const object = refusing("admission", request.object, note, () => mutate.call(link, request));
        if (isRecord(object?.metadata)) return object;
        throw new Misuse("mutate must return the object, changed or not", mutate);
      }),
    validate:
      validate && ((request) => refusing("admission", request.object, note, () => validate.call(link, request))),
  });
}

function guardedScheme<Scheme extends NameScheme>(scheme: Scheme, site: string, note: Note): Scheme {
  const part = `scheme ${scheme.id} of ${site}`;
  const name: NameScheme["name"] = (inputs, collisionCount) => {
    const made = refusing(part, undefined, note, () => scheme.name(inputs, collisionCount));
    if (isRecord(made) && typeof ("name" in made ? made.name : made.generateName) === "string") return made;
    // oxlint-disable-next-line typescript/unbound-method -- It is only looked for in the source.
    throw new Misuse(`the ${part} must return {name: TEXT} or {generateName: TEXT}`, scheme.name);
  };
  return { ...scheme, name };
}

export function guarded(plugin: Extension, { pluginErrors, warnings }: Complaints): Extension {
  const note: Note = (...thrown) => pluginErrors.add(plugin.name, ...thrown);
  return altered(plugin, {
    admission: plugin.admission?.map((link) => guardedAdmission(link, note)),
    controllers: plugin.controllers?.map((controller) => guardedController(controller, note, warnings)),
    schemes: plugin.schemes?.map((scheme) => guardedScheme(scheme, scheme.site, note)),
    sites: plugin.sites?.map((site) => {
      const [first, ...others] = site.schemes;
      const guard = (scheme: NameScheme) => guardedScheme(scheme, site.id, note);
      return altered(site, { schemes: [guard(first), ...others.map(guard)] });
    }),
  });
}
