import {
  dns1035Label,
  dnsSubdomain,
  type FieldErrors,
  forbidden,
  invalid,
  invalidIf,
  oneOf,
  required,
} from "@orrery/model";
import type { DefinitionSpec, WebhookService } from "../definition.ts";

const CLIENT = "spec.conversion.webhookClientConfig";
const REVIEWS = "spec.conversion.conversionReviewVersions";
const URL_PARTS = /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/(?:([^/?#@]*)@)?([^/?#]*))?[^?#]*(?:\?([^#]*))?(?:#(.*))?$/is;

function* validateUrl(url: string, path: string): FieldErrors {
  const [, scheme = "", user, host = "", query, fragment] = URL_PARTS.exec(url) ?? [];
  const form = "; desired format: https://host[/path]";
  if (scheme.toLowerCase() !== "https") yield invalid(path, scheme, `'https' is the only allowed URL scheme${form}`);
  if (!host) yield invalid(path, host, `host must be specified${form}`);
  if (user !== undefined) yield invalid(path, user, "user information is not permitted in the URL");
  if (fragment) yield invalid(path, fragment, "fragments are not permitted in the URL");
  if (query) yield invalid(path, query, "query parameters are not permitted in the URL");
}

function* validateService({ name, namespace, port = 0, path: route = "" }: WebhookService, path: string): FieldErrors {
  if (!name) yield required(`${path}.name`);
  if (!namespace) yield required(`${path}.namespace`);
  if (port < 1 || port > 65_535)
    yield invalid(`${path}.port`, port, "port is not valid: must be between 1 and 65535, inclusive");
  if (route === "" || route === "/") return;
  if (!route.startsWith("/")) yield invalid(`${path}.path`, route, "must start with a '/'");
  for (const [index, segment] of route.slice(1).replace(/\/$/, "").split("/").entries()) {
    const faults = segment ? dnsSubdomain(segment).map((fault) => `: ${fault}`) : [" may not be empty"];
    for (const fault of faults) yield invalid(`${path}.path`, route, `segment[${index}]${fault}`);
  }
}

function* validateReviewVersions(versions: readonly string[]): FieldErrors {
  if (versions.length === 0) return yield required(REVIEWS);
  for (const [index, version] of versions.entries()) {
    const faults = versions.indexOf(version) < index ? ["duplicate version"] : dns1035Label(version);
    yield* invalidIf(`${REVIEWS}[${index}]`, version, faults);
  }
  if (!versions.includes("v1") && !versions.includes("v1beta1"))
    yield invalid(REVIEWS, versions, "must include at least one of v1, v1beta1");
}

export function* validateConversion({ conversion, preserveUnknownFields }: DefinitionSpec): FieldErrors {
  if (!conversion) return;
  const { strategy, webhook } = conversion;
  const [client, reviews] = [webhook?.clientConfig, webhook?.conversionReviewVersions ?? []];
  const path = "spec.conversion.strategy";
  if (strategy !== "None" && preserveUnknownFields)
    yield invalid(path, strategy, "must be None if spec.preserveUnknownFields is true");
  yield* strategy ? oneOf(path, strategy, ["None", "Webhook"]) : [required(path)];
  if (strategy !== "Webhook") {
    const why = "should not be set when strategy is not set to Webhook";
    if (client) yield forbidden(CLIENT, why);
    if (reviews.length > 0) yield forbidden(REVIEWS, why);
    return;
  }
  if (!client) yield required(CLIENT, "required when strategy is set to Webhook");
  else if ((client.url === undefined) === !client.service)
    yield required(CLIENT, "exactly one of url or service is required");
  else if (client.service) yield* validateService(client.service, `${CLIENT}.service`);
  else yield* validateUrl(client.url ?? "", `${CLIENT}.url`);
  yield* validateReviewVersions(reviews);
}
