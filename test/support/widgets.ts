import { join } from "node:path";
import { CHECKOUT } from "./command.ts";

export const WIDGETS_FILE = join(CHECKOUT, "scenarios/custom-resources/widgets.crd.yaml");
