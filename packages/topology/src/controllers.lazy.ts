import * as loaded from "./controllers.ts";
export default () => loaded;
