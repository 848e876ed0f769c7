import type { Extension } from "@orrery/runtime";
import { settings } from "./api/settings.ts";

/** Cluster API. Only this file and what it imports are loaded in a world that uses none of its kinds. */
export const topology: Extension = {
  name: "topology",
  controllers: [],
  settings,
};
