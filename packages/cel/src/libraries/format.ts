import {
  asPrefix,
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  isBase64,
  isDate,
  isDateTime,
  isUuid,
  labelValue,
  qualifiedName,
  type Syntax,
  uriFault,
} from "@orrery/model";
import { func, method } from "../declare.ts";
import type { Overload } from "../overload.ts";
import { sizeOf, traversalCost } from "../size.ts";
import { types } from "../types.ts";
import { listOf, Opaque, Optional, type Value } from "../values.ts";

const { string } = types;
const NAME = "kubernetes.NamedFormat";
const FORMAT = types.opaque(NAME);

class Format extends Opaque {
  readonly typeName = NAME;

  /** A format is charged as a regular expression of `patternLength` characters is. */
  constructor(
    readonly faultsOf: Syntax,
    readonly patternLength: number,
  ) {
    super();
  }

  equals(other: Value): boolean {
    return other === this;
  }
}

const prefixOf =
  (syntax: Syntax): Syntax =>
  (text) =>
    asPrefix(syntax, text);
const unless =
  (holds: (text: string) => boolean, fault: string): Syntax =>
  (text) =>
    holds(text) ? [] : [fault];

const FORMATS = new Map(
  Object.entries({
    dns1123Label: new Format(dnsLabel, 30),
    dns1123Subdomain: new Format(dnsSubdomain, 60),
    dns1035Label: new Format(dns1035Label, 30),
    dns1123LabelPrefix: new Format(prefixOf(dnsLabel), 30),
    dns1123SubdomainPrefix: new Format(prefixOf(dnsSubdomain), 60),
    dns1035LabelPrefix: new Format(prefixOf(dns1035Label), 30),
    qualifiedName: new Format(qualifiedName, 60),
    labelValue: new Format(labelValue, 40),
    uri: new Format((text) => [uriFault(text) ?? []].flat(), 1103),
    uuid: new Format(unless(isUuid, "does not match the UUID format"), 70),
    byte: new Format(unless(isBase64, "invalid base64"), 84),
    date: new Format(unless(isDate, "invalid date"), 71),
    datetime: new Format(unless(isDateTime, "invalid datetime"), 71),
  }),
);

function validate({ faultsOf }: Format, text: string): Optional {
  const faults = faultsOf(text);
  return faults.length === 0 ? Optional.none : new Optional(listOf(faults));
}

const validating = ([named, text = null]: readonly Value[]): number =>
  traversalCost(1 + sizeOf(text)) * (named instanceof Format ? Math.ceil(named.patternLength / 4) : 1);

export const format: readonly Overload[] = [
  func("format.named", [[string], types.optional(FORMAT)], (name: string) => new Optional(FORMATS.get(name))),
  ...[...FORMATS].map(([name, named]) => func(`format.${name}`, [[], FORMAT], () => named)),
  method("validate", [[FORMAT, string], types.optional(types.list(string))], validate, validating),
];
