import "./colours.css";
import "./listing.css";
import { useMemo, useState } from "preact/hooks";
import { figure } from "../pieces/words.ts";
import { colouredPieces } from "./colours.ts";
import { compare, type Line, linesOf } from "./compare.ts";
import { fold, type Row } from "./fold.ts";

/** An object can hold a megabyte, in many lines or in one. Only so much is drawn at a time. */
const PAGE_LINES = 300;
const PAGE_CHARACTERS = 5000;

/** JSON in an annotation would fill the panel, so less of it is shown than of other long lines. */
const firstLengthOf = (text: string) => (/^\s*\{.{120}/.test(text) ? 60 : 400);

function ListingLine({ type, text }: Line) {
  const [pages, setPages] = useState(0);
  const length = firstLengthOf(text) + pages * PAGE_CHARACTERS;
  const body = text.trimStart();
  const pieces = useMemo(() => colouredPieces(body.slice(0, length)), [body, length]);
  const Tag = ({ same: "span", added: "ins", removed: "del" } as const)[type];
  return (
    <div class={`listing-line ${type}`}>
      <span class="listing-indent">{text.slice(0, text.length - body.length)}</span>
      <Tag>
        {pieces.map((piece) => (piece.classes ? <span class={piece.classes}>{piece.text}</span> : piece.text))}
        {body.length > length && (
          <button class="link" onClick={() => setPages(pages + 1)}>
            … {figure(body.length - length)} more characters
          </button>
        )}
      </Tag>
    </div>
  );
}

interface ListingProps {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly firstPage: number;
  readonly onUnfold?: (at: number) => void;
}

function Listing({ label, rows, firstPage, onUnfold }: ListingProps) {
  const [pages, setPages] = useState(0);
  const limit = firstPage + pages * PAGE_LINES;
  const left = rows.length - limit;
  return (
    <div class="listing" role="group" aria-label={label}>
      {rows.slice(0, left > 1 ? limit : undefined).map((row) =>
        row.type === "fold" ? (
          <button key={row.at} class="listing-fold" onClick={() => onUnfold?.(row.at)}>
            {figure(row.count)} unchanged lines
          </button>
        ) : (
          <ListingLine key={row.at} type={row.type} text={row.text} />
        ),
      )}
      {left > 1 && (
        <button class="listing-more" onClick={() => setPages(pages + 1)}>
          {left > PAGE_LINES ? `Show ${PAGE_LINES} more of ${figure(left)} lines` : `Show ${left} more lines`}
        </button>
      )}
    </div>
  );
}

export function Yaml({ text }: { readonly text: string }) {
  const rows = useMemo(() => linesOf(text).map((line, at): Row => ({ type: "same", text: line, at })), [text]);
  return <Listing label="YAML" rows={rows} firstPage={PAGE_LINES} />;
}

/** A diff starts short, so that what stands below it is found. An object that is all new or all gone says less. */
const FIRST_LINES = { ofUpdate: 16, ofWholeObject: 8 };

export function Diff({ before = "", after = "" }: { readonly before?: string; readonly after?: string }) {
  const [opened, setOpened] = useState<readonly number[]>([]);
  const lines = useMemo(() => compare(before, after), [before, after]);
  const rows = useMemo(() => fold(lines, opened), [lines, opened]);
  return (
    <Listing
      label="YAML diff"
      rows={rows}
      firstPage={opened.length > 0 ? PAGE_LINES : FIRST_LINES[before && after ? "ofUpdate" : "ofWholeObject"]}
      onUnfold={(at) => setOpened([...opened, at])}
    />
  );
}
