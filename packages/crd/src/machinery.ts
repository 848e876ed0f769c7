// All that a world needs only once it meets a definition or a custom object.
export { prepareDefinition, terminateDefinition } from "./definition/prepare.ts";
export { validateDefinition, validateDefinitionStatus } from "./definition/validate.ts";
export { definitionWarnings } from "./definition/versions.ts";
export { columnsOf } from "./kinds/columns.ts";
export { readIn, shapeOfVersion, writeIn } from "./kinds/conversion.ts";
export { finalizerWarnings, selectableValues, validateObject, validateStatus } from "./kinds/object-rules.ts";
export { scaleOf, withScale } from "./kinds/scale.ts";
export { follow } from "./registrar/follow.ts";
export { loneValue } from "./structural/lone-value.ts";
