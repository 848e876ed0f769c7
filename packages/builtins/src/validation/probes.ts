import { type FieldErrors, forbidden, invalid, nonNegative, oneOf, required } from "@orrery/model";
import type { Container, LifecycleHandler, Probe, ProbeHandler } from "../generated/types.ts";
import { choose, present, validatePort } from "./basics.ts";

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"] as const;

const HANDLERS = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"] as const;
const TIMINGS = [
  "initialDelaySeconds",
  "timeoutSeconds",
  "periodSeconds",
  "successThreshold",
  "failureThreshold",
] as const;

const HEADER_RULE =
  "a valid HTTP header must consist of alphanumeric characters or '-' (e.g. 'X-Header-Name', regex used for validation is '[-A-Za-z0-9]+')";

function* validateHandler(handler: ProbeHandler & LifecycleHandler, path: string, gracePeriod: number): FieldErrors {
  const chosen = yield* choose(handler, path, HANDLERS, "handler type");
  if (chosen === undefined) yield required(path, "must specify a handler type");
  else if (chosen === "exec") yield* present(`${path}.exec.command`, handler.exec?.command);
  else if (chosen !== "sleep") yield* validatePort(`${path}.${chosen}.port`, handler[chosen]?.port ?? 0);

  if (chosen === "httpGet") {
    const { scheme, httpHeaders = [] } = handler.httpGet ?? {};
    yield* oneOf(`${path}.httpGet.scheme`, scheme, ["HTTP", "HTTPS"]);
    for (const { name } of httpHeaders) {
      if (!/^[-A-Za-z0-9]+$/.test(name)) yield invalid(`${path}.httpGet.httpHeaders`, name, HEADER_RULE);
    }
  }
  const seconds = chosen === "sleep" ? handler.sleep?.seconds : undefined;
  if (seconds !== undefined && (seconds < 0 || seconds > gracePeriod)) {
    yield invalid(
      `${path}.sleep`,
      seconds,
      `must be non-negative and less than terminationGracePeriodSeconds (${gracePeriod})`,
    );
  }
}

function* validateProbe(probe: Probe, path: string, isReadiness: boolean): FieldErrors {
  yield* validateHandler(probe, path, 0);
  for (const timing of TIMINGS) yield* nonNegative(`${path}.${timing}`, probe[timing]);
  const { terminationGracePeriodSeconds: grace, successThreshold } = probe;
  const gracePath = `${path}.terminationGracePeriodSeconds`;
  if (grace !== undefined && grace <= 0) yield invalid(gracePath, grace, "must be greater than 0");
  if (isReadiness && grace !== undefined) yield invalid(gracePath, grace, "must not be set for readinessProbes");
  if (!isReadiness && successThreshold !== 1) yield invalid(`${path}.successThreshold`, successThreshold, "must be 1");
}

export function* validateProbesAndHooks(container: Container, path: string, gracePeriod: number): FieldErrors {
  for (const hook of ["postStart", "preStop"] as const) {
    const handler = container.lifecycle?.[hook];
    if (handler) yield* validateHandler(handler, `${path}.lifecycle.${hook}`, gracePeriod);
  }
  for (const name of PROBES) {
    const probe = container[name];
    if (probe) yield* validateProbe(probe, `${path}.${name}`, name === "readinessProbe");
  }
}

export function* forbidProbesAndHooks(container: Container, path: string): FieldErrors {
  for (const name of ["lifecycle", ...PROBES] as const) {
    if (container[name])
      yield forbidden(`${path}.${name}`, "may not be set for init containers without restartPolicy=Always");
  }
}
