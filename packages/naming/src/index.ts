export { parseSchemeChoice, type SchemeChoice, schemeFor } from "./choice.ts";
export { nameHash } from "./name-hash.ts";
export { randomOnCollision } from "./random-on-collision.ts";
export {
  type Candidate,
  MAX_CANDIDATES,
  NameRegistry,
  type NameProblem,
  type NameRequest,
  type Naming,
  PROBLEMS,
} from "./registry.ts";
export { DNS_LABEL, DNS_SUBDOMAIN, type Name, type NameLimit, type NameScheme, type NameSite } from "./site.ts";
