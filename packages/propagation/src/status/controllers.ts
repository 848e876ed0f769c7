export { aggregateWorks } from "./binding-status.ts";
export { summarizeBindings } from "./template-status.ts";
export { reflectMembers } from "./work-status.ts";
