import type { NameStory } from "@orrery/ui-protocol";
import { Icon } from "../pieces/icon.tsx";

/** The API server keeps at most this much of `generateName`, to leave room for its five characters. */
const MAX_PREFIX_LENGTH = 58;

export function NameView({ name, story }: { readonly name: string; readonly story?: NameStory }) {
  const prefix = story?.generateName?.slice(0, MAX_PREFIX_LENGTH);
  return (
    <>
      {story?.problems.map((problem) => (
        <section class="callout bad" aria-label="Name problem">
          <h3>
            <Icon name="warning" /> Name problem
          </h3>
          <p>{problem}</p>
        </section>
      ))}
      <section>
        <div class="name-parts">
          {prefix === undefined ? (
            <NamePart text={name} />
          ) : (
            <>
              <NamePart text={name.slice(0, prefix.length)} caption="prefix" />
              <NamePart text={name.slice(prefix.length)} caption="random suffix" />
            </>
          )}
        </div>
        <p class="aside">
          {name.length} {name.length === 1 ? "character" : "characters"}.{" "}
          {prefix !== undefined && "The scheme made the prefix, and the API server added the suffix. "}
          {prefix !== story?.generateName && `It first cut the prefix to ${MAX_PREFIX_LENGTH} characters.`}
          {!story && "Whoever created the object chose this name; no naming scheme made it."}
        </p>
      </section>
      {story && (
        <>
          <Facts heading="How it was made" facts={{ Site: story.site, Scheme: story.scheme, For: story.source }} />
          <Facts heading="What the scheme was given" facts={story.inputs} />
        </>
      )}
    </>
  );
}

function NamePart({ text, caption }: { readonly text: string; readonly caption?: string }) {
  return (
    <figure aria-label={caption}>
      <code>{text}</code>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

function Facts({ heading, facts }: { readonly heading: string; readonly facts: NameStory["inputs"] }) {
  return (
    <section>
      <h3>{heading}</h3>
      <dl class="facts">
        {Object.entries(facts).map(([key, value]) => (
          <>
            <dt>{key}</dt>
            <dd>
              <code>{typeof value === "string" && value !== "" ? value : JSON.stringify(value)}</code>
            </dd>
          </>
        ))}
      </dl>
    </section>
  );
}
