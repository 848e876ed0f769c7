import { equal, type FieldErrors, invalid, oneOf, pathSegment, required } from "@orrery/model";
import type { Role, RoleBinding } from "../generated/types.ts";
import { itemsAt, present, requiredName } from "../validation/basics.ts";
import type { Behaviour } from "./behaviour.ts";

const RBAC = { nameSyntax: pathSegment, createsOnUpdate: true, rechecksMetadata: true };

/** For Roles and ClusterRoles. */
export const roleBehaviour: Behaviour<Role> = {
  ...RBAC,

  *validate({ metadata, rules }): FieldErrors {
    for (const [{ verbs, apiGroups, resources, nonResourceURLs: urls }, at] of itemsAt("rules", rules)) {
      if (!verbs) yield required(`${at}.verbs`, "verbs must contain at least one value");
      if (urls && metadata.namespace)
        yield invalid(`${at}.nonResourceURLs`, urls, "namespaced rules cannot apply to non-resource URLs");
      if (urls) continue;
      if (!apiGroups) yield required(`${at}.apiGroups`, "resource rules must supply at least one api group");
      if (!resources) yield required(`${at}.resources`, "resource rules must supply at least one resource");
    }
  },
};

/** For RoleBindings and ClusterRoleBindings. */
export const roleBindingBehaviour: Behaviour<RoleBinding> = {
  ...RBAC,

  *validate({ metadata, roleRef, subjects }, old) {
    yield* oneOf("roleRef.apiGroup", roleRef.apiGroup, ["rbac.authorization.k8s.io"]);
    yield* oneOf("roleRef.kind", roleRef.kind, metadata.namespace ? ["Role", "ClusterRole"] : ["ClusterRole"]);
    yield* requiredName("roleRef.name", roleRef.name, pathSegment);
    for (const [{ kind, name, namespace }, at] of itemsAt("subjects", subjects)) {
      yield* present(`${at}.name`, name);
      yield* oneOf(`${at}.kind`, kind, ["ServiceAccount", "User", "Group"]);
      if (kind === "ServiceAccount" && !metadata.namespace) yield* present(`${at}.namespace`, namespace);
    }
    if (old && !equal(roleRef, old.roleRef)) {
      yield invalid(
        "roleRef",
        { APIGroup: roleRef.apiGroup, Kind: roleRef.kind, Name: roleRef.name },
        "cannot change roleRef",
      );
    }
  },
};
