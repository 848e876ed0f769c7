import { ApiError, type FieldErrors, goQuote } from "@orrery/model";

/** As in Kubernetes, any value but `false` and `0` is true, even none. */
export function flag(query: URLSearchParams, name: string): boolean | undefined {
  const text = query.get(name);
  return text === null ? undefined : text !== "0" && text.toLowerCase() !== "false";
}

export function integer(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  const isNumber = /^[-+]?\d+$/.test(text);
  if (isNumber && BigInt.asIntN(64, BigInt(text)) === BigInt(text)) return Number(text);
  const fault = isNumber ? "value out of range" : "invalid syntax";
  throw ApiError.badRequest(`strconv.ParseInt: parsing ${goQuote(text)}: ${fault}`);
}

/** Kubernetes treats the parameters of a request as an object, of a kind such as `ListOptions`. */
export function checkOptions(kind: string, faults: FieldErrors): void {
  const causes = [...faults];
  if (causes.length > 0) throw ApiError.invalid({ group: "meta.k8s.io", kind }, "", causes);
}
