import { Deployment, isReady, Node, Pod, PodDisruptionBudget, ServiceAccount } from "@orrery/builtins";
import { MINUTE } from "@orrery/model";
import { createWorld } from "@orrery/world";
import fc from "fast-check";
import { expect, test } from "vitest";
import { at, by, deployment, named, refusal } from "./support/api-server.ts";

function start(replicas, limit) {
  const world = createWorld({ pods: [{ startAfter: MINUTE }] });
  const { api } = world.cluster();
  const web = deployment("web");
  api.create(Deployment, "default", { ...web, spec: { ...web.spec, replicas } }, by);
  api.create(PodDisruptionBudget, "default", { ...named("web"), spec: { ...limit, selector: web.spec.selector } }, by);
  const advance = (time) => world.advanceTo(world.now() + time);
  advance(MINUTE);
  return {
    world,
    api,
    advance,
    status: () => api.get(PodDisruptionBudget, at("web")).status,
    evict: ({ metadata }, deleteOptions = {}) =>
      api.act(Pod, metadata, { ...named(metadata.name), deleteOptions }, { ...by, subresource: "eviction" }),
  };
}

test("a drain waits for each replacement to become ready", () => {
  const { api, advance, evict, status } = start(3, { maxUnavailable: 1 });
  const [first, second] = api.list(Pod);
  api.patch(Node, { name: first.spec.nodeName }, { type: "merge", body: { spec: { unschedulable: true } } }, by);

  evict(first);
  expect(Object.keys(status().disruptedPods)).toEqual([first.metadata.name]);
  advance(MINUTE - 1);
  expect(refusal(() => evict(second))).toMatchObject({
    code: 429,
    details: { causes: [{ message: "The disruption budget web needs 2 healthy pods and has 2 currently" }] },
  });

  advance(1);
  expect(status()).toMatchObject({ disruptionsAllowed: 1, currentHealthy: 3 });
  expect(status().disruptedPods).toBeUndefined();
  evict(second);
  expect(api.get(Pod, second.metadata).metadata.deletionTimestamp).toBeDefined();
});

test("an eviction that was granted and never happened is given back after two minutes", () => {
  const { api, advance, evict, status } = start(3, { minAvailable: 2 });
  expect(refusal(() => evict(api.list(Pod)[0], { preconditions: { uid: "another" } })).code).toBe(409);
  advance(2 * MINUTE - 1);
  expect(status()).toMatchObject({ disruptionsAllowed: 0, currentHealthy: 2 });
  advance(1);
  expect(status()).toMatchObject({ disruptionsAllowed: 1, currentHealthy: 3 });
});

test("evictions never take the ready pods below the budget, however they interleave with the controllers", () => {
  const move = fc.record({ victim: fc.nat(4), tasks: fc.nat(12), waits: fc.boolean() });
  const property = fc.property(fc.array(move, { minLength: 5, maxLength: 15 }), (moves) => {
    const { world, api, advance, evict } = start(5, { minAvailable: 3 });
    const serving = () => api.list(Pod).filter((pod) => isReady(pod) && !pod.metadata.deletionTimestamp);
    for (const { victim, tasks, waits } of moves) {
      try {
        evict(serving()[victim % serving().length]);
      } catch (error) {
        expect(error.status.code).toBe(429);
      }
      expect(serving().length).toBeGreaterThanOrEqual(3);
      for (let task = 0; task < tasks; task++) world.kernel.step();
      if (waits) advance(MINUTE / 2);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test("a TokenReview knows the caller's token, and a service account gets none", () => {
  const { api } = start(0, {});
  const review = (token) =>
    api.create(api.catalog.named("TokenReview"), undefined, { spec: { token } }, { ...by, token: "right" });
  expect(review("right").status).toMatchObject({ authenticated: true, user: { username: "admin" } });
  expect(review("wrong").status).toEqual({ user: {}, error: "invalid bearer token" });
  const { message } = refusal(() =>
    api.act(ServiceAccount, at("default"), { spec: {} }, { ...by, subresource: "token" }),
  );
  expect(message).toContain("serviceaccounts/token is not simulated");
});
