import * as loaded from "./naming.ts";
export default () => loaded;
