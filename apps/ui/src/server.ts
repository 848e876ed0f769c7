import type { Answer, Argument, Questions } from "@orrery/ui-protocol";

const token = new URLSearchParams(location.search).get("token") ?? "";

export async function ask<Name extends keyof Questions>(
  name: Name,
  argument: Argument<Name>,
  signal?: AbortSignal,
): Promise<Answer<Name>> {
  const response = await fetch(`/api/${name}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(argument),
    signal,
  });
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error((answer as { error: string }).error);
  return answer as Answer<Name>;
}
