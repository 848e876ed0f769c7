// All of the kinds that a world needs only once it uses one.
export { columnsOf } from "./columns.ts";
export { warnOfUnsimulated } from "./not-simulated.ts";
export { schemaOf } from "./schemas.ts";
