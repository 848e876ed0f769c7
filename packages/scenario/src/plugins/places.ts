// Where in a plugin something is. Compiling keeps every line where it was, so no source map is needed.
import { Misuse } from "@orrery/runtime";
import type { Thrown, World } from "@orrery/world";
import { type Place, SourceError } from "../errors.ts";
import type { PluginError } from "../result.ts";

export interface Compiled {
  /** As the user would write it. */
  readonly file: string;
  readonly code: string;
}

/** The files of plugins that this thread has compiled, by the absolute path that stacks show. */
export const compiledFiles = new Map<string, Compiled>();

const FRAME = /^\s+at (?:async )?(?:(.+?) \()?(.+):(\d+):\d+\)?$/;

/** The frames of a stack that lie in plugins. */
export function ownFrames(error: unknown): (Place & { readonly text: string })[] {
  return (error instanceof Error ? (error.stack ?? "") : "").split("\n").flatMap((frame) => {
    const [, name, path = "", line] = FRAME.exec(frame) ?? [];
    const file = compiledFiles.get(path)?.file;
    if (file === undefined) return [];
    const text = name && !name.endsWith("<anonymous>") ? `at ${name} (${file}:${line})` : `at ${file}:${line}`;
    return { file, line: Number(line), text };
  });
}

export function ownStack(error: unknown): string | undefined {
  const frames = ownFrames(error);
  return frames.length > 0 ? [String(error), ...frames.map(({ text }) => `    ${text}`)].join("\n") : undefined;
}

/** The first place where one of the texts stands, trying them in order. */
export function placeOfText(texts: readonly string[], files: Iterable<Compiled>): Place | undefined {
  const all = [...files];
  for (const text of texts) {
    const found = all.find(({ code }) => code.includes(text));
    if (found) return { file: found.file, line: found.code.slice(0, found.code.indexOf(text)).split("\n").length };
  }
  return undefined;
}

export const quoted = (name: string): string[] => [`"${name}"`, `'${name}'`, `\`${name}\``];

/** A misuse as an error at its line in a plugin, if that can be found. Any other error as it is. */
export function located<Other>(error: Other, files = [...compiledFiles.values()].toReversed()): Other | SourceError {
  if (!(error instanceof Misuse)) return error;
  const { clue } = error;
  const texts = typeof clue === "function" ? [clue.toString()] : typeof clue === "string" ? quoted(clue) : [];
  const named = typeof clue === "string" ? ["name: ", "id: "].flatMap((key) => texts.map((text) => key + text)) : [];
  const place = placeOfText([...named, ...texts], files) ?? ownFrames(clue)[0] ?? ownFrames(error)[0];
  return place ? new SourceError(place, error.message) : error;
}

export function pluginErrorOf({ error, ...thrown }: Thrown): PluginError {
  const [top] = ownFrames(error);
  return { ...thrown, file: top?.file, line: top?.line, stack: ownStack(error) };
}

export const pluginErrorsOf = (world: World): PluginError[] => world.pluginErrors.list().map(pluginErrorOf);
