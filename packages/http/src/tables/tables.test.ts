import { Catalog } from "@orrery/apiserver";
import { builtinKinds } from "@orrery/builtins";
import { DAY, HOUR, MINUTE, SECOND, timestamp } from "@orrery/model";
import { normalize } from "@orrery/schema";
import { describe, expect, test } from "vitest";
import { toTable } from "./index.ts";

const now = Date.UTC(2026, 0, 1);
const ago = (span) => timestamp(now - span);
const catalog = new Catalog(builtinKinds);
const options = { now, includeObject: "", version: "v1", withColumns: true, metadata: {} };

function stored(definition, { metadata, ...body } = {}) {
  const { apiVersion, kind } = definition;
  const named = { name: "a", creationTimestamp: ago(HOUR), ...metadata };
  return normalize({ apiVersion, kind, metadata: named, ...body }, definition.schema(), undefined);
}

const tableOf = (kind, body, changes = {}) =>
  toTable(catalog.named(kind), [stored(catalog.named(kind), body)], { ...options, ...changes });

const printed = (kind, body) => tableOf(kind, body).rows[0].cells.join(" | ");

test.each([
  [-2 * SECOND, "<invalid>"],
  [-SECOND, "0s"],
  [119 * SECOND, "119s"],
  [2 * MINUTE, "2m"],
  [599 * SECOND, "9m59s"],
  [179 * MINUTE, "179m"],
  [479 * MINUTE, "7h59m"],
  [47 * HOUR, "47h"],
  [191 * HOUR, "7d23h"],
  [729 * DAY, "729d"],
  [731 * DAY, "2y1d"],
  [3000 * DAY, "8y"],
])("an age of %i ms reads %s", (span, age) => {
  expect(printed("ConfigMap", { metadata: { creationTimestamp: ago(span) } })).toBe(`a | 0 | ${age}`);
});

describe("a pod", () => {
  const running = { ready: true, started: true, state: { running: {} } };
  const waiting = (reason) => ({ state: { waiting: { reason } } });
  const ended = (terminated) => ({ state: { terminated } });
  const completed = ended({ exitCode: 0, reason: "Completed" });
  const restarted = { restartCount: 2, lastState: { terminated: { exitCode: 1, finishedAt: ago(5 * MINUTE) } } };
  const holds = (type) => ({ conditions: [{ type, status: "True" }] });
  const deleted = { deletionTimestamp: ago(0) };

  function pod({ init, sidecar, apps = [], status, metadata }) {
    const inits = Object.entries({ init, sidecar }).filter(([, state]) => state);
    return {
      metadata,
      spec: {
        initContainers: inits.map(([name]) => ({ name, ...(name === "sidecar" && { restartPolicy: "Always" }) })),
        containers: [{ name: "c0" }, { name: "c1" }],
      },
      status: {
        phase: "Running",
        initContainerStatuses: inits.map(([name, state]) => ({ name, ...state })),
        containerStatuses: apps.map((state, index) => ({ name: `c${index}`, ...state })),
        ...status,
      },
    };
  }

  test.each([
    ["0/2 SchedulingGated 0", { status: { conditions: [{ type: "PodScheduled", reason: "SchedulingGated" }] } }],
    ["0/2 Evicted 0", { status: { phase: "Failed", reason: "Evicted" } }],
    ["0/3 Init:1/2 0", { init: completed, sidecar: waiting("PodInitializing") }],
    ["0/2 Init:CrashLoopBackOff 2 (5m ago)", { init: { ...waiting("CrashLoopBackOff"), ...restarted } }],
    ["0/2 Init:Signal:9 0", { init: ended({ exitCode: 137, signal: 9 }) }],
    ["2/2 Running 0", { init: { ...completed, ...restarted }, apps: [running, running] }],
    ["3/3 Running 2 (5m ago)", { sidecar: { ...running, ...restarted }, apps: [running, running] }],
    [
      "2/3 Init:Error 0",
      { sidecar: ended({ exitCode: 1, reason: "Error" }), apps: [running, running], status: holds("Initialized") },
    ],
    ["0/2 ExitCode:3 0", { apps: [ended({ exitCode: 3 }), waiting("ErrImagePull")] }],
    ["1/2 NotReady 0", { apps: [completed, running] }],
    ["1/2 Running 0", { apps: [completed, running], status: holds("Ready") }],
    ["2/2 Terminating 0", { apps: [running, running], metadata: deleted }],
    ["0/2 Completed 0", { apps: [completed, completed], status: { phase: "Succeeded" }, metadata: deleted }],
    ["0/2 Unknown 0", { status: { reason: "NodeLost" }, metadata: deleted }],
  ])("shows %s", (summary, state) => {
    expect(tableOf("Pod", pod(state)).rows[0].cells.slice(1, 4).join(" ")).toBe(summary);
  });

  test("that has ended is a completed row", () => {
    expect(tableOf("Pod", pod({ status: { phase: "Failed" } })).rows[0].conditions).toMatchObject([
      { type: "Completed", status: "True", reason: "Failed" },
    ]);
    expect(tableOf("Pod", pod({})).rows[0].conditions).toBeUndefined();
  });
});

const template = { spec: { containers: [{ name: "app", image: "nginx" }] } };
const cpu = { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 50 } } };

test.each([
  [
    "Deployment",
    "a | 1/3 | 0 | 0 | 60m | app | nginx | a=b",
    { spec: { replicas: 3, selector: { matchLabels: { a: "b" } }, template }, status: { readyReplicas: 1 } },
  ],
  [
    "Job",
    "a | Running | 0/1 of 4 | 90s | 60m | app | nginx | <none>",
    { spec: { parallelism: 4, template }, status: { startTime: ago(90 * SECOND) } },
  ],
  [
    "Service",
    "a | LoadBalancer | <none> | <pending> | 80:30080/TCP | 60m | <none>",
    { spec: { type: "LoadBalancer", ports: [{ port: 80, nodePort: 30080 }] } },
  ],
  [
    "Endpoints",
    "a | 1.1.1.1:80,[2001::1]:80,1.1.1.1:81 + 1 more... | 60m",
    { subsets: [{ addresses: [{ ip: "1.1.1.1" }, { ip: "2001::1" }], ports: [{ port: 80 }, { port: 81 }] }] },
  ],
  [
    "HorizontalPodAutoscaler",
    "a | Job/j | cpu: 7%/50%, cpu: <unknown>/50% + 1 more... | 1 | 9 | 0 | 60m",
    {
      spec: { scaleTargetRef: { kind: "Job", name: "j" }, maxReplicas: 9, metrics: [cpu, cpu, cpu] },
      status: { currentMetrics: [{ resource: { current: { averageUtilization: 7 } } }] },
    },
  ],
  [
    "ResourceQuota",
    "a | pods: 1/5 | limits.cpu: 0/2 | 60m",
    { status: { hard: { pods: "5", "limits.cpu": "2" }, used: { pods: "1" } } },
  ],
  [
    "StorageClass",
    "a (default) | p | Delete | Immediate | false | 60m",
    { metadata: { annotations: { "storageclass.kubernetes.io/is-default-class": "true" } }, provisioner: "p" },
  ],
  ["Role", "a | 2025-12-31T23:00:00Z", {}],
])("a %s shows %s", (kind, row, body) => {
  expect(printed(kind, body)).toBe(row);
});

test("every kind fills every cell, however little its object holds", () => {
  const required = { Pod: template, ReplicationController: { spec: { template } } };
  const gaps = builtinKinds.flatMap((kind) => {
    const { columnDefinitions, rows } = toTable(kind, [stored(kind, required[kind.kind])], options);
    const isMissing = (_, index) => /undefined|NaN/.test(String(rows[0].cells[index]));
    return columnDefinitions.filter(isMissing).map(({ name }) => `${kind.apiVersion} ${kind.kind}: ${name}`);
  });
  expect(gaps).toEqual([]);
});

test("includeObject chooses what a row carries", () => {
  const carried = (includeObject) => tableOf("ConfigMap", { data: { k: "v" } }, { includeObject }).rows[0].object;
  const metadata = { name: "a", creationTimestamp: ago(HOUR) };
  expect(carried("")).toEqual({ kind: "PartialObjectMetadata", apiVersion: "meta.k8s.io/v1", metadata });
  expect(carried("Object")).toEqual({ kind: "ConfigMap", apiVersion: "v1", metadata, data: { k: "v" } });
  expect(carried("None")).toBeNull();
});

test("a definition's own columns follow Name", () => {
  const size = { name: "Size", type: "integer", description: "How big.", cell: ({ spec }) => spec.size };
  const widget = { metadata: { name: "w" }, spec: { size: 3 } };
  const { columnDefinitions, rows } = toTable({ kind: "Widget", columns: () => [size] }, [widget], options);
  expect(columnDefinitions[1]).toEqual({
    name: "Size",
    type: "integer",
    format: "",
    description: "How big.",
    priority: 0,
  });
  expect(rows[0].cells).toEqual(["w", 3]);
});
