const MOST_SHOWN = 8;

/** For a list in a message. */
export function someOf(names: readonly string[]): string {
  const more = names.length > MOST_SHOWN ? `, and ${names.length - MOST_SHOWN} more` : "";
  return names.slice(0, MOST_SHOWN).join(", ") + more;
}
