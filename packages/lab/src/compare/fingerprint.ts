import { hash } from "node:crypto";

/** Stands for a name in a table of millions: 20 bytes, however long the name. */
export const fingerprint = (text: string): string => hash("sha1", text, "binary");
