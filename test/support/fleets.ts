// The makings of small fleets.

export const deployment = (name: string, replicas: number, namespace = "default") => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, namespace },
  spec: {
    replicas,
    selector: { matchLabels: { app: name } },
    template: {
      metadata: { labels: { app: name } },
      spec: { containers: [{ name: "web", image: "nginx", resources: { requests: { cpu: "1" } } }] },
    },
  },
});

/** For all Deployments of its namespace. */
export const policy = (spec: object = {}, namespace = "default") => ({
  apiVersion: "policy.karmada.io/v1alpha1",
  kind: "PropagationPolicy",
  metadata: { name: "everywhere", namespace },
  spec: { resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment" }], placement: {}, ...spec },
});

/** A scenario in which the Deployment `web` has two pods in each of `eu` and `us`, and then the given steps. */
export const fleetScenario = (...steps: object[]): string =>
  JSON.stringify({
    clusters: { hub: { hub: true }, eu: { memberOf: "hub", labels: { region: "eu" } }, us: { memberOf: "hub" } },
    steps: [
      { apply: policy() },
      { apply: deployment("web", 2) },
      { expect: { kind: "Pod", cluster: "eu", count: 2 } },
      ...steps,
    ],
  });
