import type { ChangeDetail } from "@orrery/ui-protocol";
import { Diff } from "../yaml/listing.tsx";

const VERSION_LINE = /^ {2}resourceVersion: "(\d+)"\n/m;

/** Every update changes the resourceVersion, which would push what matters down. So it is told below the diff. */
export function ObjectDiff({ detail: { change, before, after } }: { readonly detail: ChangeDetail }) {
  if (!before || !after) return <Diff key={change.version} before={before} after={after} />;
  const [older, newer] = [before, after].map((yaml) => yaml.replace(VERSION_LINE, ""));
  const versions = [before, after].map((yaml) => VERSION_LINE.exec(yaml)?.[1]);
  return (
    <div class="object-diff">
      {older !== newer && <Diff key={change.version} before={older} after={newer} />}
      <p class="aside">
        resourceVersion went from {versions.join(" to ")}.
        {older === newer && " Nothing else changed, unless in managedFields, which is not shown."}
      </p>
    </div>
  );
}
