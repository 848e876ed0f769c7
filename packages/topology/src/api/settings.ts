import { booleanSetting, InputError, parseDuration, type Setting } from "@orrery/model";

/** The version of the API that each release's rules serve. */
export const SERVED = { "v1.0": "v1beta1", "v1.14": "v1beta2" } as const;

export type Rules = keyof typeof SERVED;

export const rulesSetting: Setting<Rules> = {
  id: "topology.rules",
  description: "The release of Cluster API whose webhook is used: v1.0 serves v1beta1, and v1.14 serves v1beta2.",
  default: "v1.0",
  parse(value) {
    if (value === "v1.0" || value === "v1.14") return value;
    throw new InputError(`the setting ${this.id} is v1.0 or v1.14, not ${JSON.stringify(value)}`);
  },
};

export const featureGateSetting = booleanSetting({
  id: "topology.featureGate",
  description: "Whether the ClusterTopology feature gate is on.",
  default: true,
});

/** In milliseconds. */
export const provisionTimeSetting: Setting<number> = {
  id: "topology.provisionTime",
  description: "How long a Machine takes to come up.",
  default: 60_000,
  parse(value) {
    if (typeof value === "string") return parseDuration(value);
    throw new InputError(`the setting ${this.id} is a duration such as 1m, not ${JSON.stringify(value)}`);
  },
};

export const joinHubSetting: Setting<string | undefined> = {
  id: "topology.joinHub",
  description: "The hub that each provisioned Cluster joins.",
  default: undefined,
  parse(value) {
    if (typeof value === "string") return value || undefined;
    throw new InputError(`the setting ${this.id} is the name of a hub, not ${JSON.stringify(value)}`);
  },
};

export const settings = [rulesSetting, featureGateSetting, provisionTimeSetting, joinHubSetting];
