import type { Answer, Argument, Questions } from "@orrery/ui-protocol";

const token = new URLSearchParams(location.search).get("token") ?? "";

const LOST = "The server does not answer. If it has stopped, start it again and open the new address that it prints.";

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
  }).catch((cause: unknown) => {
    throw signal?.aborted ? cause : new Error(LOST, { cause });
  });
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error((answer as { error: string }).error);
  return answer as Answer<Name>;
}
