import * as loaded from "re2js";
export default () => loaded;
