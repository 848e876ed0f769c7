export { bindingWorks } from "./controller.ts";
export { namespaceWorks } from "./namespaces.ts";
