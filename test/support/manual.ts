// Reads the README and the pages under docs/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./command.ts";

const markdownIn = (folder: string) =>
  readdirSync(join(CHECKOUT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

export const PAGES = [...markdownIn("."), ...markdownIn("docs")];

export const textOf = (page: string) => readFileSync(join(CHECKOUT, page), "utf8");

export interface Block {
  readonly language: string;
  readonly text: string;
  /** The name that its first line gives it, as in `# web.yaml` or `// mirror.ts`. */
  readonly file: string | undefined;
  /** The reason given by `<!-- not run: REASON -->` on the line above it. */
  readonly excuse: string | undefined;
}

const BLOCK = /^(?:<!-- not run: ([^\n]+) -->\n)?```(\w*)\n(.*?)^```$/gms;

export function blocksOf(page: string): Block[] {
  return Array.from(textOf(page).matchAll(BLOCK), ([, excuse, language = "", text = ""]) => {
    return { language, text, excuse, file: /^(?:\/\/|#) (\S+\.\w+)\n/.exec(text)?.[1] };
  });
}

export const proseOf = (page: string) => textOf(page).replace(BLOCK, "");

/** The blocks that have a name, by that name. */
export const filesOf = (page: string): Record<string, string> =>
  Object.fromEntries(blocksOf(page).flatMap(({ file, text }) => (file ? [[file, text]] : [])));
