export { propagation } from "./extension.ts";
