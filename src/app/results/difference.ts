const SEPARATORS = '[]{},';

/** The span of `text` that holds the first item in which it differs from `other`. */
export function firstDifference(
  text: string,
  other: string,
): [start: number, end: number] | undefined {
  if (text === other) return undefined;
  let at = 0;
  while (text[at] === other[at]) at++;
  let [start, end] = [at, at];
  while (start > 0 && !SEPARATORS.includes(text[start - 1])) start--;
  while (end < text.length && !SEPARATORS.includes(text[end])) end++;
  // Where one list ends early, the difference is a bracket or a comma.
  const sameItem = end === at && (at === other.length || SEPARATORS.includes(other[at]));
  if (sameItem || start === end)
    return [Math.min(at, text.length - 1), Math.min(at + 1, text.length)];
  return [start, end];
}

/** Printed lines may wrap, but a number that is broken reads as two. Only the start of a long text counts. */
export const longestWord = (text: string): number =>
  Math.max(...text.split(/\s+/, 100).map((word) => word.length));
