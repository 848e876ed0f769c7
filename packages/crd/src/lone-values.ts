import machinery from "./machinery.lazy.ts";

/** Defaults and checks for a value with a schema of its own. The first call loads them. */
export const loneValues = () => machinery().loneValue;
