export { NameRegistry, type NameProblem, type NameRequest, type Naming, PROBLEMS } from "./registry.ts";
export { DNS_LABEL, DNS_SUBDOMAIN, type Name, type NameLimit, type NameScheme, type NameSite } from "./site.ts";
