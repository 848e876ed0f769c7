import { useState } from "preact/hooks";
import { trouble } from "../state.ts";

export function CopyButton({ text, what }: { readonly text: string; readonly what: string }) {
  const [copied, setCopied] = useState<string>();
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      (error: Error) => (trouble.value = `The browser did not copy ${what}: ${error.message}`),
    );
  return (
    <button class="button" title={`Copy ${what}`} aria-live="polite" onClick={copy} onBlur={() => setCopied(undefined)}>
      {copied === text ? "Copied" : "Copy"}
    </button>
  );
}
