import "./cards.css";
import type { Branch, Fold, Health } from "@orrery/ui-protocol";
import { useContext } from "preact/hooks";
import { HealthMark } from "../pieces/health-mark.tsx";
import { Icon } from "../pieces/icon.tsx";
import { addressOf, VERBS } from "../pieces/names.tsx";
import { figure } from "../pieces/words.ts";
import { selectedObject } from "../state.ts";
import { Scene } from "./scene.ts";

const SHORT_NAME = 12;

/** The start of a long name that only repeats its owner's, and can be left out where room is scarce. */
function stemOf(name: string, ownerName: string): string {
  return name.length > SHORT_NAME && name.startsWith(`${ownerName}-`) ? `${ownerName}-` : "";
}

interface ObjectProps {
  readonly branch: Branch;
  readonly owner?: Branch;
  readonly isPart?: boolean;
}

export function ObjectCard({ branch, owner, isPart }: ObjectProps) {
  const { object, health, status, hasNameProblem } = branch;
  const { change } = useContext(Scene);
  const happened = change?.object.uid === object.uid ? change.type : undefined;
  const isSelected = selectedObject.value === object.uid;
  const namespace = object.namespace === (owner?.object.namespace ?? "default") ? undefined : object.namespace;
  const stem = owner ? stemOf(object.name, owner.object.name) : "";
  return (
    <button
      class={isPart ? "object-card part" : "object-card"}
      title={`${addressOf(object)}\n${status}`}
      data-kind={object.kind}
      data-health={health}
      data-change={happened}
      aria-current={happened && "true"}
      aria-pressed={isSelected}
      onClick={() => (selectedObject.value = isSelected ? undefined : object.uid)}
    >
      <HealthMark health={happened === "delete" ? "deleting" : health} />
      <span class="words">
        <span class="kind">{object.kind}</span> {namespace && <span class="namespace">{namespace}/</span>}
        <span class="name">
          {stem && <span class="stem">{stem}</span>}
          {object.name.slice(stem.length)}
        </span>{" "}
        <span class="status">{happened === "delete" ? "gone" : status}</span>
        {hasNameProblem && (
          <span class="name-problem">
            <Icon name="tag" /> name problem
          </span>
        )}
      </span>
      {happened && <span class="happened">{VERBS[happened]}</span>}
    </button>
  );
}

export function FoldCard({ fold: { id, kind, counts } }: { readonly fold: Fold }) {
  const { unfold } = useContext(Scene);
  const shares = Object.entries(counts) as [Health, number][];
  const total = shares.reduce((sum, [, count]) => sum + count, 0);
  return (
    <button class="fold-card" title="Show more of them" onClick={() => unfold?.(id)}>
      <b>
        +{figure(total)} {kind}
      </b>
      {shares.map(([health, count]) => (
        <span key={health}>
          <HealthMark health={health} /> {shares.length > 1 && figure(count)}
        </span>
      ))}
      <Icon name="down" />
    </button>
  );
}

export function PartsCard({ healths }: { readonly healths: readonly Health[] }) {
  const { showParts } = useContext(Scene);
  return (
    <button class="fold-card parts-card" title="Show what else it owns" onClick={showParts}>
      +{figure(healths.length)}
      {[...new Set(healths)].map((health) => (
        <HealthMark key={health} health={health} />
      ))}
    </button>
  );
}
