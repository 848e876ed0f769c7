import type { ImageOverrider } from "../api/policy.ts";
import { OverrideError } from "./patch.ts";

interface Image {
  readonly Registry: string;
  readonly Repository: string;
  /** A tag or a digest. Karmada keeps only one, so an image that has both loses its digest. */
  readonly Tag: string;
}

const MAX_NAME_LENGTH = 255;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^[a-z][a-z\d]*(?:[-_+.][a-z][a-z\d]*)*:[\da-f]{32,}$/i;
const KNOWN_DIGEST = /^(?:sha256:[\da-f]{64}|sha384:[\da-f]{96}|sha512:[\da-f]{128})$/;
const HOST = /^(?:[a-z\d]+(?:(?:\.|-+)[a-z\d]+)*|\[[\da-f:]+\])(?::\d+)?$/i;
const SEGMENT = /^[a-z\d]+(?:(?:[._]|__|-+)[a-z\d]+)*$/;

function isName(name: string): boolean {
  const segments = name.split("/");
  return segments.every((each, index) => SEGMENT.test(each) || (index === 0 && segments.length > 1 && HOST.test(each)));
}

function parse(text: string): Image {
  const refusal = (why: string) => new OverrideError(`failed to parse image value(${text}), error: ${why}`);
  const [tagged = "", digest, ...excess] = text.split("@");
  const colon = tagged.lastIndexOf(":");
  const [name, tag] = colon > tagged.lastIndexOf("/") ? [tagged.slice(0, colon), tagged.slice(colon + 1)] : [tagged];
  if (text === "") throw refusal("repository name must have at least one component");
  if (name.length > MAX_NAME_LENGTH)
    throw refusal(`repository name must not be more than ${MAX_NAME_LENGTH} characters`);
  if (!isName(name) && isName(name.toLowerCase())) throw refusal("repository name must be lowercase");
  const isSound = (tag === undefined || TAG.test(tag)) && (digest === undefined || KNOWN_DIGEST.test(digest));
  if (!isName(name) || !isSound || excess.length > 0) throw refusal("invalid reference format");

  const [first = "", ...rest] = name.split("/");
  const hasRegistry = rest.length > 0 && (first === "localhost" || /[.:]/.test(first));
  return {
    Registry: hasRegistry ? first : "",
    Repository: hasRegistry ? rest.join("/") : name,
    Tag: tag ?? digest ?? "",
  };
}

const print = ({ Registry, Repository, Tag }: Image): string =>
  (Registry && `${Registry}/`) + Repository + (Tag && (TAG.test(Tag) ? ":" : "@") + Tag);

export function overrideImage(text: string, { component, operator, value = "" }: ImageOverrider): string {
  const image = parse(text);
  const part = { add: image[component] + value, replace: value, remove: "" }[operator];
  // What is neither a tag nor a digest is passed over without a word.
  const isIgnored = component === "Tag" && operator !== "remove" && !TAG.test(part) && !DIGEST.test(part);
  return print(isIgnored ? image : { ...image, [component]: part });
}
