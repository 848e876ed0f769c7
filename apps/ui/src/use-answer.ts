import type { Answer, Argument, Questions } from "@orrery/ui-protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "./server.ts";
import { trouble } from "./state.ts";

/**
 * The server's latest answer to a question whose argument keeps changing. One request is under way at a time, and the
 * old answer stays until the new one is there, so scrubbing neither floods the server nor flickers.
 */
export function useAnswer<Name extends keyof Questions>(
  name: Name,
  argument: Argument<Name>,
): Answer<Name> | undefined {
  const [latest, setLatest] = useState<{ readonly asked: string; readonly answer?: Answer<Name> }>();
  const isAsking = useRef(false);
  const asked = JSON.stringify(argument);

  useEffect(() => {
    if (isAsking.current || latest?.asked === asked) return;
    isAsking.current = true;
    void ask(name, argument)
      .catch((error: Error) => void (trouble.value = error.message))
      .then((answer) => {
        isAsking.current = false;
        setLatest({ asked, answer });
      });
  }, [asked, latest]);

  return latest?.answer;
}
