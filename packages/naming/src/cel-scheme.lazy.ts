import * as loaded from "./cel-scheme.ts";
export default () => loaded;
