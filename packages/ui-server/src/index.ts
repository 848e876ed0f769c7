export { type Summary, Views } from "./views/views.ts";
