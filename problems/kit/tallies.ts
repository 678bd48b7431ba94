/** For problems in which only how often each item occurs matters, and not where. */

/** How many copies there are of each item, in order of first appearance. */
export function tally<T>(items: Iterable<T>): Map<T, number> {
  const copies = new Map<T, number>();
  for (const item of items) copies.set(item, (copies.get(item) ?? 0) + 1);
  return copies;
}

export interface Shortfall {
  letter: string;
  has: number;
  needs: number;
}

/** A letter of which `text` has fewer copies than `wanted`, if there is one. */
export function shortfall(text: string, wanted: string): Shortfall | undefined {
  const copies = tally(text);
  return [...tally(wanted)]
    .map(([letter, needs]) => ({ letter, has: copies.get(letter) ?? 0, needs }))
    .find(({ has, needs }) => has < needs);
}

export const sortedLetters = (text: string): string => [...text].sort().join('');

/** The indices at which `wanted` stands. */
export const placesOf = <T>(items: ArrayLike<T>, wanted: T): number[] =>
  Array.from(items, (_, at) => at).filter((at) => items[at] === wanted);
