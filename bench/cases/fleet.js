import { deployment } from "../deployment.js";
import { duration, size, tenfold } from "../figures.js";
import { timeScenario } from "../orrery.js";
import { podScenario } from "./pods.js";

const DEPLOYMENTS = 100;
const MEMBERS = 100;

const everywhere = {
  apiVersion: "policy.karmada.io/v1alpha1",
  kind: "PropagationPolicy",
  metadata: { name: "everywhere" },
  spec: { resourceSelectors: [{ apiVersion: "apps/v1", kind: "Deployment" }], placement: {} },
};

export const fleetScenario = (members) => ({
  name: "many members",
  clusters: {
    hub: { hub: true },
    ...Object.fromEntries(Array.from({ length: members }, (_, index) => [`member-${index}`, { memberOf: "hub" }])),
  },
  steps: [
    { apply: everywhere },
    { apply: Array.from({ length: DEPLOYMENTS }, (_, index) => deployment(`web-${index}`, 1)) },
    { expect: { kind: "Deployment", count: DEPLOYMENTS, match: { status: { readyReplicas: members } } } },
  ],
});

const rateOf = ({ ms, report }) => Math.round((report.scenarios[0].changes / ms) * 1000);

export async function measure(scratch) {
  const pods = await timeScenario(podScenario(), scratch, 5);
  const small = await timeScenario(fleetScenario(MEMBERS / 10), scratch);
  const large = await timeScenario(fleetScenario(MEMBERS), scratch, 1);
  return [
    {
      work: "100 Deployments duplicated to 100 members, whole process",
      orrery: `${duration(large.ms)}, ${rateOf(large)} changes/s`,
      peer: `pods in one cluster: ${rateOf(pods)} changes/s`,
      ratio: `${(rateOf(large) / rateOf(pods)).toFixed(2)}×`,
      goal: "at least 0.5×",
      isMet: rateOf(large) >= rateOf(pods) / 2,
    },
    { work: "the same, peak memory", orrery: size(large.bytes), goal: "under 1 GiB", isMet: large.bytes < 2 ** 30 },
    tenfold("the same, beside 10 members", small.ms, large.ms),
    tenfold("the same, peak memory", small.bytes, large.bytes, size),
  ];
}
