import * as loaded from "./machinery.ts";
export default () => loaded;
