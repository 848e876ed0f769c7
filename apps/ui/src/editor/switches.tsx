import type { Recording, SiteChoice } from "@orrery/ui-protocol";
import type { Draft } from "./draft.ts";

interface Props {
  readonly draft: Draft;
  readonly source: NonNullable<Recording["source"]>;
}

export function SeedSwitch({ draft, source }: Props) {
  return (
    <label class="editor-seed" title="Decides random suffixes, and the order of what happens at once">
      Seed
      <input
        type="number"
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        placeholder={source.seed === undefined ? String(source.seedUsed) : ""}
        value={draft.wanted.value.seed ?? ""}
        onInput={({ currentTarget: { value } }) => draft.change({ seed: value === "" ? undefined : Number(value) })}
      />
    </label>
  );
}

export function SchemeSwitches({ draft, source }: Props) {
  const { naming } = draft.wanted.value;
  const group = (heading: string, sites: readonly SiteChoice[]) =>
    sites.length > 0 && (
      <fieldset>
        <legend>{heading}</legend>
        {sites.map(({ site, schemes, scheme }) => (
          <label key={site}>
            <code>{site}</code>
            <select
              aria-label={site}
              value={naming[site] ?? scheme}
              onChange={({ currentTarget }) => draft.change({ naming: { ...naming, [site]: currentTarget.value } })}
            >
              {[...new Set([...schemes, scheme])].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        ))}
      </fieldset>
    );
  return (
    <div class="editor-schemes" role="group" aria-label="Naming schemes">
      {group(
        "Sites that made names in this run",
        source.sites.filter((site) => site.isUsed),
      )}
      {group(
        "Sites that this run did not use",
        source.sites.filter((site) => !site.isUsed),
      )}
    </div>
  );
}
