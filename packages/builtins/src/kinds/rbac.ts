import { validateLabelSelector } from "@orrery/apiserver";
import { dnsSubdomain, equal, type FieldErrors, invalid, oneOf, pathSegment, required } from "@orrery/model";
import { RBAC_GROUP } from "../defaults/constants.ts";
import type { ClusterRole, RoleBinding } from "../generated/types.ts";
import { itemsAt, optionalName, present, requiredName } from "../validation/basics.ts";
import { goForm } from "../validation/go-form.ts";
import type { Behaviour } from "./behaviour.ts";

const RBAC = { nameSyntax: pathSegment, createsOnUpdate: true };

/** For Roles and ClusterRoles. */
export const roleBehaviour: Behaviour<ClusterRole> = {
  ...RBAC,

  *validate({ metadata, rules, aggregationRule }): FieldErrors {
    for (const [{ verbs, apiGroups, resources, nonResourceURLs: urls }, at] of itemsAt("rules", rules)) {
      if (!verbs) yield required(`${at}.verbs`, "verbs must contain at least one value");
      if (urls && metadata.namespace)
        yield invalid(`${at}.nonResourceURLs`, urls, "namespaced rules cannot apply to non-resource URLs");
      if (urls && (apiGroups || resources))
        yield invalid(
          `${at}.nonResourceURLs`,
          urls,
          "rules cannot apply to both regular resources and non-resource URLs",
        );
      if (urls) continue;
      if (!apiGroups) yield required(`${at}.apiGroups`, "resource rules must supply at least one api group");
      if (!resources) yield required(`${at}.resources`, "resource rules must supply at least one resource");
    }
    const [selectors, path] = [aggregationRule?.clusterRoleSelectors, "aggregationRule.clusterRoleSelectors"];
    if (aggregationRule && !selectors)
      yield required(path, "at least one clusterRoleSelector required if aggregationRule is non-nil");
    for (const [selector, at] of itemsAt(path, selectors)) {
      const faults = [...validateLabelSelector(selector, at)];
      yield* faults;
      if (faults.length > 0) yield invalid(at, null, "invalid label selector.");
    }
  },
};

/** For RoleBindings and ClusterRoleBindings. */
export const roleBindingBehaviour: Behaviour<RoleBinding> = {
  ...RBAC,

  *validate({ metadata, roleRef, subjects }, old) {
    yield* oneOf("roleRef.apiGroup", roleRef.apiGroup, [RBAC_GROUP]);
    yield* oneOf("roleRef.kind", roleRef.kind, metadata.namespace ? ["Role", "ClusterRole"] : ["ClusterRole"]);
    yield* requiredName("roleRef.name", roleRef.name, pathSegment);
    for (const [{ kind, name, namespace, apiGroup = "" }, at] of itemsAt("subjects", subjects)) {
      yield* present(`${at}.name`, name);
      yield* oneOf(`${at}.kind`, kind, ["ServiceAccount", "User", "Group"]);
      if (kind === "User" || kind === "Group") yield* oneOf(`${at}.apiGroup`, apiGroup, [RBAC_GROUP]);
      if (kind !== "ServiceAccount") continue;
      yield* optionalName(`${at}.name`, name, dnsSubdomain);
      yield* oneOf(`${at}.apiGroup`, apiGroup, [""]);
      if (!metadata.namespace) yield* present(`${at}.namespace`, namespace);
    }
    if (old && !equal(roleRef, old.roleRef)) {
      yield invalid("roleRef", goForm(roleRef, "rbac.v1.RoleRef"), "cannot change roleRef");
    }
  },
};
