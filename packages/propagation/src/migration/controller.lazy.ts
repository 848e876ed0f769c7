import * as loaded from "./controller.ts";
export default () => loaded;
