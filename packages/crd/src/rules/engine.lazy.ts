import * as loaded from "./engine.ts";
export default () => loaded;
