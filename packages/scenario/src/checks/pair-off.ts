/**
 * Gives each wanted thing a different item that fits it, as many as can be. Taking the first that fits is not enough:
 * `web-*` might take the only item that `web-1` fits.
 */
export function pairOff<Wanted, Item>(
  wanted: readonly Wanted[],
  items: readonly Item[],
  fits: (wanted: Wanted, item: Item) => boolean,
): { unmet: Wanted[]; spare: Item[] } {
  const holders = new Map<number, { readonly of: Wanted }>();

  /** Looks breadth first for a free item, by way of holders that could move on to another. */
  function seat(newcomer: Wanted): boolean {
    interface Move {
      readonly mover: { readonly of: Wanted };
      readonly vacates?: { readonly place: number; readonly by: Move };
    }
    const asked = new Set<number>();
    const moves: Move[] = [{ mover: { of: newcomer } }];
    for (const move of moves) {
      const free = items.findIndex((item, place) => !holders.has(place) && fits(move.mover.of, item));
      if (free >= 0) {
        for (let link: Move["vacates"] = { place: free, by: move }; link; link = link.by.vacates)
          holders.set(link.place, link.by.mover);
        return true;
      }
      for (const [place, mover] of holders) {
        if (asked.has(place) || !fits(move.mover.of, items[place] as Item)) continue;
        asked.add(place);
        moves.push({ mover, vacates: { place, by: move } });
      }
    }
    return false;
  }

  const unmet = wanted.filter((each) => !seat(each));
  return { unmet, spare: items.filter((_, place) => !holders.has(place)) };
}
