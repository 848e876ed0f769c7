import "./trees.css";
import type { Branch, TreeItem } from "@orrery/ui-protocol";
import { FoldCard, ObjectCard } from "./cards.tsx";

export const keyOf = (item: TreeItem): string => (item.type === "fold" ? item.id : item.object.uid);

const isOwner = (item: TreeItem): item is Branch => item.type === "object" && item.children.length > 0;

export function Card({ item, owner }: { readonly item: TreeItem; readonly owner?: Branch }) {
  return item.type === "fold" ? <FoldCard fold={item} /> : <ObjectCard branch={item} owner={owner} />;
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
  return (
    <ul class={owner ? "owned" : "roots"} aria-label={owner && `Owned by ${owner.object.kind} ${owner.object.name}`}>
      {rowsOf(items).map((row) => (
        <li key={keyOf(row[0])}>
          <div class="siblings">
            {row.map((item) => (
              <Card key={keyOf(item)} item={item} owner={owner} />
            ))}
          </div>
          {isOwner(row[0]) && <Trees items={row[0].children} owner={row[0]} />}
        </li>
      ))}
    </ul>
  );
}
