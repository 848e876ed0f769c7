/** Whether text matches a pattern in which `*` stands for any characters and `?` for one. It never backtracks far. */
export function matchesPattern(pattern: string, text: string): boolean {
  let [inPattern, inText] = [0, 0];
  /** Where to go on from if the last star must take one more character. */
  let retry: readonly [inPattern: number, inText: number] | undefined;
  while (inText < text.length) {
    if (pattern[inPattern] === "*") retry = [++inPattern, inText];
    else if (pattern[inPattern] === "?" || pattern[inPattern] === text[inText])
      [inPattern, inText] = [inPattern + 1, inText + 1];
    else if (retry) [inPattern, inText] = retry = [retry[0], retry[1] + 1];
    else return false;
  }
  return /^\**$/.test(pattern.slice(inPattern));
}
