import "./trees.css";
import type { Branch, TreeItem } from "@orrery/ui-protocol";
import { useContext } from "preact/hooks";
import { selectedObject } from "../state.ts";
import { FoldCard, ObjectCard, PartsCard } from "./cards.tsx";
import { healthsOfParts, isPart } from "./parts.ts";
import { Scene } from "./scene.ts";

export const keyOf = (item: TreeItem): string => (item.type === "fold" ? item.id : item.object.uid);

const isOwner = (item: TreeItem): item is Branch => item.type === "object" && item.children.length > 0;

interface CardProps {
  readonly item: TreeItem;
  readonly owner?: Branch;
  readonly isPart?: boolean;
}

export function Card({ item, ...place }: CardProps) {
  return item.type === "fold" ? <FoldCard fold={item} /> : <ObjectCard branch={item} {...place} />;
}

/** An owner has a row to itself. Neighbours that own nothing share one, which wraps. */
function rowsOf(items: readonly TreeItem[]): [TreeItem, ...TreeItem[]][] {
  const rows: [TreeItem, ...TreeItem[]][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && !isOwner(last[0]) && !isOwner(item)) last.push(item);
    else rows.push([item]);
  }
  return rows;
}

export function Trees({ items, owner }: { readonly items: readonly TreeItem[]; readonly owner?: Branch }) {
  const inView = [useContext(Scene).change?.object.uid, selectedObject.value];
  const isOwnersPart = (item: TreeItem): boolean => owner !== undefined && isPart(item, inView);
  return (
    <ul class={owner ? "owned" : "roots"} aria-label={owner && `Owned by ${owner.object.kind} ${owner.object.name}`}>
      {rowsOf(items).map((row) => {
        const [first] = row;
        const parts = isOwner(first) ? healthsOfParts(first, inView) : [];
        return (
          <li key={keyOf(first)} class={row.every(isOwnersPart) ? "part" : undefined}>
            <div class={owner && row.length > 1 ? "siblings tray" : "siblings"}>
              {row.map((item) => (
                <Card key={keyOf(item)} item={item} owner={owner} isPart={isOwnersPart(item)} />
              ))}
              {parts.length > 0 && <PartsCard healths={parts} />}
            </div>
            {isOwner(first) && <Trees items={first.children} owner={first} />}
          </li>
        );
      })}
    </ul>
  );
}
