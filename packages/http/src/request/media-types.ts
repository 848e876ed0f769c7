export type Format = "json" | "yaml" | "protobuf";

const FORMATS = new Map<string, Format>([
  ["application/json", "json"],
  ["application/yaml", "yaml"],
  ["application/vnd.kubernetes.protobuf", "protobuf"],
]);

export const KNOWN_TYPES = [...FORMATS.keys()].join(", ");

/** One entry of an Accept header. `as`, `g` and `v` ask for the answer as another kind, of a group and version. */
export interface Accepted {
  readonly format: "json" | "yaml";
  readonly as?: string;
  readonly g?: string;
  readonly v?: string;
}

function mediaTypeOf(header: string): string {
  const end = header.indexOf(";");
  return (end < 0 ? header : header.slice(0, end)).trim().toLowerCase();
}

const TOKEN = "[\\w!#$%&'*+.^`{|}~-]+";
const PARAMETER = String.raw`;\s*${TOKEN}\s*=\s*(${TOKEN}|"([^"\\]|\\.)*")\s*`;
const WELL_FORMED = new RegExp(String.raw`^[^;]*(${PARAMETER})*(;\s*)?$`);

/** Parameters have no effect, but one that is malformed makes the whole type unknown. */
export function formatOf(contentType: string | undefined): Format | undefined {
  if (!contentType) return "json";
  return (
    FORMATS.get(contentType) ?? (WELL_FORMED.test(contentType) ? FORMATS.get(mediaTypeOf(contentType)) : undefined)
  );
}

function parseAccept(header: string): Accepted[] {
  const entries = header.split(",").flatMap((entry) => {
    const isWildcard = ["*", "*/*", "application/*"].includes(mediaTypeOf(entry));
    const named = FORMATS.get(mediaTypeOf(entry));
    // Protobuf is never written. Kubernetes' own clients read an answer by its Content-Type, so they can be sent JSON.
    const format: Accepted["format"] | undefined = isWildcard || named === "protobuf" ? "json" : named;
    const parameter = (name: string) => new RegExp(`;\\s*${name}=([^;]*)`).exec(entry)?.[1]?.trim();
    const quality = Number(parameter("q") ?? 1) || 0;
    return format ? { format, as: parameter("as"), g: parameter("g"), v: parameter("v"), quality, isWildcard } : [];
  });
  return entries.toSorted((a, b) => b.quality - a.quality || +a.isWildcard - +b.isWildcard);
}

// A client sends the same header again and again.
let latest = { header: "", accepted: parseAccept("*/*") };

/** The entries that name a known format, the most wanted first. */
export function acceptedTypes(header = ""): readonly Accepted[] {
  if (header !== latest.header) latest = { header, accepted: parseAccept(header || "*/*") };
  return latest.accepted;
}
