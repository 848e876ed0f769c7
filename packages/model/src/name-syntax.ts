/** Lists what is wrong with a piece of text, in the API server's words. Empty if nothing is. */
export type Syntax = (text: string) => readonly string[];

export const MAX_LABEL_LENGTH = 63;
export const MAX_SUBDOMAIN_LENGTH = 253;

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const NAME_PART = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const ALPHANUMERIC_ENDS = "must start and end with an alphanumeric character";
const NAME_PART_RULE = `consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`;
const VALID: readonly string[] = [];

// Far longer text is not worth matching: it is refused for its length, and could exhaust the matcher's stack.
const LONGEST_MATCHED = 10_000;

function matching(source: string, rule: string, ...examples: string[]): Syntax {
  const pattern = new RegExp(`^${source}$`);
  const shown = examples.map((example) => `'${example}', `).join(" or ");
  const fault = [`${rule} (e.g. ${shown}regex used for validation is '${source}')`];
  return (text) => (pattern.test(text) ? VALID : fault);
}

/** The messages speak of characters, but it is bytes that count. */
function upTo(length: number, syntax: Syntax): Syntax {
  return (text) => {
    const faults = text.length > LONGEST_MATCHED ? VALID : syntax(text);
    // Valid text is ASCII.
    const bytes = faults.length === 0 ? text.length : new TextEncoder().encode(text).length;
    return bytes > length ? [`must be no more than ${length} characters`, ...faults] : faults;
  };
}

const MOST_REMEMBERED = 1000;

/** For text that comes again and again, as the keys of labels do. */
export function rememberingValid(syntax: Syntax): Syntax {
  const valid = new Set<string>();
  return (text) => {
    if (valid.has(text)) return VALID;
    const faults = syntax(text);
    if (faults.length === 0 && valid.add(text).size > MOST_REMEMBERED) valid.clear();
    return faults;
  };
}

const labelCharacters = matching(
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ALPHANUMERIC_ENDS}`,
  "my-name",
  "123-abc",
);

const subdomainCharacters = matching(
  `${LABEL}(\\.${LABEL})*`,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ALPHANUMERIC_ENDS}`,
  "example.com",
);

export const dnsSubdomain: Syntax = upTo(MAX_SUBDOMAIN_LENGTH, subdomainCharacters);

const UNDERSCORED_LABEL = "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?";

export const underscoredSubdomain: Syntax = upTo(
  MAX_SUBDOMAIN_LENGTH,
  matching(
    String.raw`${UNDERSCORED_LABEL}(\.${UNDERSCORED_LABEL})*`,
    "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', and must start and end with an alphanumeric character",
    "example.com",
  ),
);

export const conditionReason: Syntax = matching(
  "[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?",
  "a condition reason must start with alphabetic character, optionally followed by a string of alphanumeric characters or '_,:', and must end with an alphanumeric character or '_'",
  "my_name",
  "MY_NAME",
  "MyName",
  "ReasonA,ReasonB",
  "ReasonA:ReasonB",
);

export const dnsLabel: Syntax = upTo(MAX_LABEL_LENGTH, (text) => {
  const faults = labelCharacters(text);
  return faults.length > 0 && subdomainCharacters(text).length === 0 ? ["must not contain dots"] : faults;
});

export const dns1035Label: Syntax = upTo(
  MAX_LABEL_LENGTH,
  matching(
    "[a-z]([-a-z0-9]*[a-z0-9])?",
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
    "my-name",
    "abc-123",
  ),
);

export const labelValue: Syntax = upTo(
  MAX_LABEL_LENGTH,
  matching(
    `(${NAME_PART})?`,
    `a valid label must be an empty string or ${NAME_PART_RULE}`,
    "MyValue",
    "my_value",
    "12345",
  ),
);

const namePartCharacters = matching(NAME_PART, `must ${NAME_PART_RULE}`, "MyName", "my.name", "123-abc");
const namePart = upTo(MAX_LABEL_LENGTH, namePartCharacters);

/** A label or annotation key, a finalizer or a resource name: `name` or `example.com/name`. */
export const qualifiedName: Syntax = (text) => {
  const slash = text.indexOf("/");
  const name = text.slice(slash + 1);
  if (name.includes("/")) {
    const suffix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
    return namePartCharacters("/").map((fault) => `a qualified name ${fault} ${suffix}`);
  }
  const prefixFaults = slash < 0 ? VALID : slash === 0 ? ["must be non-empty"] : dnsSubdomain(text.slice(0, slash));
  const nameFaults = name === "" ? ["must be non-empty", ...namePart(name)] : namePart(name);
  if (prefixFaults.length === 0 && nameFaults.length === 0) return VALID;
  return [...prefixFaults.map((fault) => `prefix part ${fault}`), ...nameFaults.map((fault) => `name part ${fault}`)];
};

/** The least that any name must meet, because it stands in a URL. */
export const pathSegment: Syntax = (text) => {
  if (text === "." || text === "..") return [`may not be '${text}'`];
  if (!/[/%]/.test(text)) return VALID;
  return ["/", "%"].filter((character) => text.includes(character)).map((found) => `may not contain '${found}'`);
};

const configKeyCharacters = upTo(
  MAX_SUBDOMAIN_LENGTH,
  matching(
    "[-._a-zA-Z0-9]+",
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
    "key.name",
    "KEY_NAME",
    "key-name",
  ),
);

/** A key of a ConfigMap or a Secret, which becomes a file name. */
export const configKey: Syntax = (text) => {
  if (text === "." || text === "..") return [`must not be '${text}'`];
  return text.startsWith("..") ? [...configKeyCharacters(text), "must not start with '..'"] : configKeyCharacters(text);
};

export const portName: Syntax = upTo(15, (text) => [
  ...(/^[-a-z0-9]+$/.test(text) ? [] : ["must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"]),
  ...(/[a-z]/.test(text) ? [] : ["must contain at least one letter (a-z)"]),
  ...(text.includes("--") ? ["must not contain consecutive hyphens"] : []),
  ...(text.startsWith("-") || text.endsWith("-") ? ["must not begin or end with a hyphen"] : []),
]);

export const percentage: Syntax = matching(
  "[0-9]+%",
  "a valid percent string must be a numeric string followed by an ending '%'",
  "1%",
  "93%",
);

/** A `generateName` is judged as a name, except that it may end in a dash. */
export const asPrefix = (syntax: Syntax, prefix: string): readonly string[] =>
  syntax(prefix.length > 1 && prefix.endsWith("-") ? `${prefix.slice(0, -2)}a` : prefix);

const SUFFIX_LENGTH = 5;

/** How the API server completes a `generateName`. The alphabet has no vowels, so that no word can form. */
export const GENERATED_NAME = {
  alphabet: "bcdfghjklmnpqrstvwxz2456789",
  suffixLength: SUFFIX_LENGTH,
  maxPrefixLength: MAX_LABEL_LENGTH - SUFFIX_LENGTH,
} as const;
