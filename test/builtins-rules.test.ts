// Rules that take more than one object or one request to show.
import { builtinKinds, Job, Pod, Service } from "@orrery/builtins";
import { createWorld } from "@orrery/world";
import { expect, test } from "vitest";
import { at, by, named, refusal, startApi, template } from "./support/api-server.ts";

const RuntimeClass = builtinKinds.find(({ kind }) => kind === "RuntimeClass");

test("a pod that shares its containers with a valid one is still validated", () => {
  const { create } = startApi();
  const { spec } = create(Pod, { ...named("first"), spec: template.spec });

  const { message } = refusal(() => create(Pod, { ...named("second"), spec: { ...spec, restartPolicy: "Often" } }));

  expect(message).toContain('spec.restartPolicy: Unsupported value: "Often"');
});

test("a pod takes overhead and node selector from its RuntimeClass", () => {
  const { api } = createWorld().cluster();
  const [podFixed, nodeSelector] = [{ cpu: "250m" }, { sandbox: "yes" }];
  api.create(
    RuntimeClass,
    undefined,
    { ...named("safe"), handler: "safe", overhead: { podFixed }, scheduling: { nodeSelector } },
    by,
  );

  const pod = api.create(Pod, "default", { ...named("web"), spec: { ...template.spec, runtimeClassName: "safe" } }, by);

  expect(pod.spec).toMatchObject({ overhead: podFixed, nodeSelector });
});

test("a node port is taken until its Service is deleted", () => {
  const { create, remove } = startApi();
  const spec = { type: "NodePort", ports: [{ port: 80, nodePort: 30_080 }] };
  create(Service, { ...named("first"), spec });

  expect(refusal(() => create(Service, { ...named("second"), spec })).message).toContain(
    "provided port is already allocated",
  );
  remove(Service, "first");
  expect(create(Service, { ...named("second"), spec }).spec.ports[0].nodePort).toBe(30_080);
});

test("one port over TCP and UDP gets one node port", () => {
  const ports = ["TCP", "UDP"].map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol }));

  const [tcp, udp] = startApi().create(Service, { ...named("dns"), spec: { type: "NodePort", ports } }).spec.ports;

  expect(tcp.nodePort).toBeGreaterThanOrEqual(30_000);
  expect(udp.nodePort).toBe(tcp.nodePort);
});

test("replacing a Job with its own manifest is refused for the selector that the server generated", () => {
  const { api, create } = startApi();
  const job = { ...named("once"), spec: { template: { spec: { ...template.spec, restartPolicy: "Never" } } } };
  create(Job, job);

  expect(refusal(() => api.update(Job, at("once"), job, by)).message).toContain("spec.selector: Required value");
});

const externalAt = (address) => ({ ...named("web"), spec: { ports: [{ port: 80 }], externalIPs: [address] } });

test.each(["010.0.0.1", "00001::1", "ff05::1"])("the address %s is accepted", (address) => {
  expect(startApi().create(Service, externalAt(address)).spec.externalIPs).toEqual([address]);
});

test.each([
  ["2001:db8::1%eth0", "must be a valid IP address"],
  ["0::0", "may not be unspecified (0::0)"],
  ["::ffff:0.0.0.0", "may not be unspecified"],
  ["0127.0.0.1", "may not be in the loopback range"],
  ["ff12::1", "may not be in the link-local multicast range"],
])("the address %s is refused", (address, why) => {
  expect(refusal(() => startApi().create(Service, externalAt(address))).message).toContain(why);
});
