// A property may be called `x-y` or `if`, which no CEL identifier can be. Rules spell those `x__dash__y` and `__if__`.

const RESERVED = new Set(
  (
    "true false null in as break const continue else for function if import let loop package namespace return " +
    "var void while"
  ).split(" "),
);

const ESCAPES = new Map([
  ["__", "__underscores__"],
  [".", "__dot__"],
  ["-", "__dash__"],
  ["/", "__slash__"],
]);

const UNESCAPES = new Map([...ESCAPES].map(([plain, escape]) => [escape, plain]));

export const isReserved = (name: string): boolean => RESERVED.has(name);

/** How a rule spells a property, or undefined if it cannot. */
export function escapeName(property: string): string | undefined {
  if (RESERVED.has(property)) return `__${property}__`;
  if (!/^[a-zA-Z_./-][\w./-]*$/.test(property)) return undefined;
  return property.replaceAll(/__|[./-]/g, (plain) => ESCAPES.get(plain) ?? plain);
}

/** The property that a rule means, or undefined for an escape that does not exist. */
export function unescapeName(name: string): string | undefined {
  if (!name.includes("__")) return name;
  const word = name.slice(2, -2);
  if (name === `__${word}__` && RESERVED.has(word)) return word;
  const parts = name.split(/(__[^_]+__)/).map((part, index) => (index % 2 === 0 ? part : UNESCAPES.get(part)));
  return parts.includes(undefined) ? undefined : parts.join("");
}
