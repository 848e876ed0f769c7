import * as loaded from "./explain.ts";
export default () => loaded;
