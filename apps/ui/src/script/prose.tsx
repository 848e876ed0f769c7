import { paragraphsOf } from "./paragraphs.ts";

export function Prose({ text }: { readonly text: string | undefined }) {
  if (!text) return null;
  return (
    <div class="prose">
      {paragraphsOf(text).map((runs, index) => (
        <p key={index}>{runs.map((run) => (run.isCode ? <code>{run.text}</code> : run.text))}</p>
      ))}
    </div>
  );
}
