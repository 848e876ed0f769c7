import { duplicate, type FieldErrors, inRange, invalid, MAX_SUBDOMAIN_LENGTH, oneOf, required } from "@orrery/model";
import type { PodSecurityContext, PodSpec, SecurityContext, Sysctl } from "../generated/types.ts";
import { isRepeat, itemsAt } from "./basics.ts";
import { goForm } from "./go-form.ts";

const MAX_USER_ID = 2 ** 31 - 1;
const PROFILE_TYPES = ["Localhost", "RuntimeDefault", "Unconfined"];
const SYSCTL_SEGMENT = "[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
const SYSCTL = `^(${SYSCTL_SEGMENT}[\\./])*${SYSCTL_SEGMENT}$`;

const validateId = (path: string, id: number | undefined) => inRange(path, id, 0, MAX_USER_ID);

function* validateProfiles(context: SecurityContext | PodSecurityContext, path: string): FieldErrors {
  for (const [field, name] of [
    ["seccompProfile", "seccomp"],
    ["appArmorProfile", "AppArmor"],
  ] as const) {
    const profile = context[field];
    if (!profile) continue;
    const { type, localhostProfile } = profile;
    const at = `${path}.${field}`;
    yield* type
      ? oneOf(`${at}.type`, type, PROFILE_TYPES)
      : [required(`${at}.type`, `type is required when ${field} is set`)];
    if (type === "Localhost") {
      if (name === "seccomp" ? localhostProfile === undefined : !localhostProfile)
        yield required(`${at}.localhostProfile`, `must be set when ${name} type is Localhost`);
    } else if (localhostProfile !== undefined && (name === "seccomp" || PROFILE_TYPES.includes(type))) {
      const shown = name === "seccomp" ? goForm(profile, "core.v1.SeccompProfile") : localhostProfile;
      yield invalid(`${at}.localhostProfile`, shown, `can only be set when ${name} type is Localhost`);
    }
  }
}

export function* validateContainerSecurity(context: SecurityContext, path: string): FieldErrors {
  yield* validateId(`${path}.runAsUser`, context.runAsUser);
  yield* validateId(`${path}.runAsGroup`, context.runAsGroup);
  yield* oneOf(`${path}.procMount`, context.procMount, ["Default", "Unmasked"]);
  yield* validateProfiles(context, path);
  if (context.allowPrivilegeEscalation !== false) return;
  const conflict = (other: string) =>
    invalid(
      path,
      goForm(context, "core.v1.SecurityContext"),
      `cannot set \`allowPrivilegeEscalation\` to false and ${other}`,
    );
  if (context.privileged) yield conflict("`privileged` to true");
  if (context.capabilities?.add?.includes("CAP_SYS_ADMIN")) yield conflict("`capabilities.Add` CAP_SYS_ADMIN");
}

function* validateSysctls(sysctls: readonly Sysctl[], path: string): FieldErrors {
  const names = new Set<string>();
  for (const [{ name }, at] of itemsAt(path, sysctls)) {
    if (!name) yield required(`${at}.name`);
    else if (name.length > MAX_SUBDOMAIN_LENGTH || !new RegExp(SYSCTL).test(name)) {
      yield invalid(
        `${at}.name`,
        name,
        `must have at most ${MAX_SUBDOMAIN_LENGTH} characters and match regex ${SYSCTL}`,
      );
    } else if (isRepeat(names, name)) yield duplicate(`${at}.name`, name);
  }
}

export function* validatePodSecurity(spec: PodSpec, specPath: string): FieldErrors {
  const { securityContext: context = {} } = spec;
  const path = `${specPath}.securityContext`;
  if (spec.shareProcessNamespace && spec.hostPID) {
    yield invalid(`${path}.shareProcessNamespace`, true, "ShareProcessNamespace and HostPID cannot both be enabled");
  }
  if (Object.keys(context).length === 0) return;
  for (const id of ["fsGroup", "runAsUser", "runAsGroup"] as const) yield* validateId(`${path}.${id}`, context[id]);
  for (const [id, at] of itemsAt(`${path}.supplementalGroups`, context.supplementalGroups)) yield* validateId(at, id);
  if (context.sysctls) yield* validateSysctls(context.sysctls, `${path}.sysctls`);
  yield* oneOf(`${path}.fsGroupChangePolicy`, context.fsGroupChangePolicy, ["Always", "OnRootMismatch"]);
  yield* validateProfiles(context, path);
  yield* oneOf(`${path}.supplementalGroupsPolicy`, context.supplementalGroupsPolicy, ["Merge", "Strict"]);
  yield* oneOf(`${path}.seLinuxChangePolicy`, context.seLinuxChangePolicy, ["Recursive"]);
}
