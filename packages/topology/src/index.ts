export { topology } from "./extension.ts";
