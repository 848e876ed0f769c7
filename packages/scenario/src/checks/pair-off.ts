/** A wanted thing that looks for a place, and the move that waits for the place that it leaves. */
interface Move<Wanted> {
  readonly mover: Wanted;
  readonly leaves?: { readonly place: number; readonly to: Move<Wanted> };
}

/**
 * Gives each wanted thing a different item that fits it, as many as can be. Taking the first that fits is not enough:
 * `web-*` might take the only item that `web-1` fits.
 */
export function pairOff<Wanted, Item>(
  wanted: readonly Wanted[],
  items: readonly Item[],
  fits: (wanted: Wanted, item: Item) => boolean,
): { unmet: Wanted[]; spare: Item[] } {
  const free = new Map(items.entries());
  /** The taken places whose holders might yet move on to another. */
  const holders = new Map<number, Wanted>();

  function freePlaceFor(mover: Wanted): number | undefined {
    for (const [place, item] of free) if (fits(mover, item)) return place;
    return undefined;
  }

  /** Looks breadth first for a free item, by way of holders that could make room. */
  function seat(newcomer: Wanted): boolean {
    const asked = new Set<number>();
    const moves: Move<Wanted>[] = [{ mover: newcomer }];
    for (const move of moves) {
      const found = freePlaceFor(move.mover);
      if (found !== undefined) {
        free.delete(found);
        for (let link: Move<Wanted>["leaves"] = { place: found, to: move }; link; link = link.to.leaves)
          holders.set(link.place, link.to.mover);
        return true;
      }
      for (const [place, mover] of holders) {
        if (asked.has(place) || !fits(move.mover, items[place] as Item)) continue;
        asked.add(place);
        moves.push({ mover, leaves: { place, to: move } });
      }
    }
    // Those that could not make room now never can, and asking again would make a long list take minutes.
    for (const place of asked) holders.delete(place);
    return false;
  }

  const unmet = wanted.filter((each) => !seat(each));
  return { unmet, spare: [...free.values()] };
}
