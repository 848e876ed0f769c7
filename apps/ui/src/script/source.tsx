import type { Excerpt } from "@orrery/ui-protocol";
import { Icon } from "../pieces/icon.tsx";
import { Reading } from "./reading.tsx";

const COMMENT = /^\s*(\/\/|\/\*|\* |\*\/|\*$)/;

export function Source({ excerpt: { file, line, text } }: { readonly excerpt: Excerpt }) {
  const opener = (
    <>
      <Icon name="code" /> Read the source
      <span class="muted">
        {file.split("/").at(-1)}:{line}
      </span>
    </>
  );
  return (
    <Reading title={`${file}:${line}`} opener={opener}>
      {text
        .trimEnd()
        .split(/\r?\n/)
        .map((code, index) => (
          <span key={index} class={COMMENT.test(code) ? "source-line comment" : "source-line"} data-line={line + index}>
            {code}
            {"\n"}
          </span>
        ))}
    </Reading>
  );
}
