import { useState } from "preact/hooks";
import { trouble } from "../state.ts";

interface Props {
  readonly text: string;
  readonly what: string;
  readonly onCopied?: () => void;
}

export function CopyButton({ text, what, onCopied }: Props) {
  const [copied, setCopied] = useState<string>();
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => {
        setCopied(text);
        onCopied?.();
      },
      (error: Error) => (trouble.value = `The browser did not copy ${what}: ${error.message}`),
    );
  return (
    <button
      class="button"
      title={`Copy ${what}`}
      aria-live="polite"
      onClick={() => void copy()}
      onBlur={() => setCopied(undefined)}
    >
      {copied === text ? "Copied" : "Copy"}
    </button>
  );
}
