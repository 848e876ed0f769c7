import * as loaded from "./expression.ts";
export default () => loaded;
