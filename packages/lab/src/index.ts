export type { NameProblem } from "@orrery/naming";
