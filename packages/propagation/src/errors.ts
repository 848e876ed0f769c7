/** Several errors as one, the way Kubernetes' libraries print them. */
export function joined(errors: readonly Error[]): string {
  const messages = [...new Set(errors.map(({ message }) => message))];
  return messages.length > 1 ? `[${messages.join(", ")}]` : messages.join("");
}
