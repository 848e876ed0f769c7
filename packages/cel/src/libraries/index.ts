import type { Overload } from "../overload.ts";
import { cidr } from "./cidr.ts";
import { format } from "./format.ts";
import { ip } from "./ip.ts";
import { lists } from "./lists.ts";
import { quantity } from "./quantity.ts";
import { regex } from "./regex.ts";
import { semver } from "./semver.ts";
import { sets } from "./sets.ts";
import { url } from "./url.ts";

/** What Kubernetes 1.34 adds to CEL for the rules of a definition. */
export const kubernetesLibraries: readonly Overload[] = [
  lists,
  sets,
  regex,
  url,
  quantity,
  ip,
  cidr,
  semver,
  format,
].flat();
