import type { Listing } from '../judge/problem/listing.ts';

export const findListing = (listings: Listing[], idOrNumber: string): Listing | undefined =>
  listings.find(
    ({ id, number, cses }) =>
      id === idOrNumber ||
      number?.toString() === idOrNumber ||
      (cses && `cses-${cses}` === idOrNumber.toLowerCase()),
  );

/** The sequels of a classic problem are numbered II, III and IV, which people also type as digits. */
const SEQUELS = new Map([
  ['ii', '2'],
  ['iii', '3'],
  ['iv', '4'],
]);

/** Punctuation only parts words, except in `#752` and `A*`. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/#\d+|[\p{L}\d]+\*?/gu) ?? [];

/** Such as DP for a tag, or LCA for the start of a title. */
function isShortFor(name: string[], wanted: string): boolean {
  const initials = name.map(([first]) => first).join('');
  return initials === wanted || (wanted.length > 2 && initials.startsWith(wanted));
}

/** As people give one: "leetcode 752", "LC752", "problem no. 0752" after the site's name, or "#752". */
const NUMBER = /(?:\b(?:leet ?code|lc)(?:\W|problem|question|no)*|#)0*(\d+)\b/gi;

/** Such as "CSES 1646", or the address of its page there. */
const CSES_NUMBER = /\bcses(?:\.fi\/problemset\/\w+|\W|problem|task|no)*?0*(\d+)\b/i;

/** Of a problem's page here or on another site, which may go on to a tab or a query. */
const ADDRESS = /\/problems\/([\w-]+)/;

/** Every word must start a word of the id, either title, the number or a tag, or be short for one. A marked number or an address names one problem exactly. */
export function matches(
  { id, title, knownAs, number, cses, tags }: Listing,
  query: string,
): boolean {
  const [, task] = CSES_NUMBER.exec(query) ?? [];
  if (task) return Number(task) === cses;
  const numbers = [`${number ?? ''}`, cses ? `cses ${cses}` : ''];
  const names = [id, title, knownAs ?? '', ...numbers, ...tags].map(wordsOf);
  const [, slug] = ADDRESS.exec(query) ?? [];
  if (slug) return names.slice(0, 3).some((name) => name.join('') === wordsOf(slug).join(''));
  const words = names.flat().flatMap((word) => [word, SEQUELS.get(word) ?? word]);
  return wordsOf(query.replace(NUMBER, ' #$1 ').replace(/\bleet ?code\b/gi, '')).every(
    (wanted) =>
      wanted === `#${number}` ||
      words.some((word) => word.startsWith(wanted)) ||
      names.some((name) => name.join('').startsWith(wanted) || isShortFor(name, wanted)),
  );
}

/** Its letters in overlapping pairs, most of which survive a typing slip. */
function pairsOf(text: string): Set<string> {
  const letters = wordsOf(text).join('');
  return new Set([...letters.slice(1)].map((letter, i) => letters[i] + letter));
}

/** Dice's coefficient, from 0 to 1. */
function likeness(one: string, other: string): number {
  const [a, b] = [pairsOf(one), pairsOf(other)];
  return (2 * [...a].filter((pair) => b.has(pair)).length) / (a.size + b.size);
}

const SLIP_LIKENESS = 0.55;

/** What `text` may have meant, best first: what a search finds, or else what is spelled alike. */
export function suggest(listings: Listing[], text: string): Listing[] {
  if (wordsOf(text).length === 0) return [];
  const score = ({ id, title, knownAs = title }: Listing): number =>
    Math.max(...[id, title, knownAs].map((name) => likeness(name, text)));
  const found = listings.filter((listing) => matches(listing, text));
  const likely = found.length > 0 ? found : listings.filter((one) => score(one) >= SLIP_LIKENESS);
  return likely.sort((a, b) => score(b) - score(a));
}
