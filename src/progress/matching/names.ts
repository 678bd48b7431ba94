/**
 * Which problem a name or a link means. A name must be whole, since "Two Sum II" is not "Two Sum". It
 * outranks a number beside it, which may count a list's lines or be LeetCode's internal id.
 */
import type { Listing } from '../../../judge/problem/listing.ts';
import { NEETCODE_SLUGS, OTHER_TITLES } from './other-names.ts';

/** Something in the user's input that stands for a problem, whether or not Frontier has it. */
export interface Mention {
  text: string;
  listing?: Listing;
  /** The input says that it has not been solved. */
  isUnsolved?: boolean;
}

const SEQUELS = new Map([
  ['2', 'ii'],
  ['3', 'iii'],
  ['4', 'iv'],
]);

function wordsOf(name: string): string[] {
  const parted = name
    .normalize('NFKC')
    .replace(/['’]/g, '')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');
  const words = (parted.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).filter(
    (word) => !/^(a|an|the)$/.test(word),
  );
  const last = words.pop();
  return last ? [...words, SEQUELS.get(last) ?? last] : [];
}

/** The same for a title, its slug, and its name in camel case. */
const keyOf = (name: string): string => wordsOf(name).join('').replace('binarysearchtree', 'bst');

export const NUMBER_LABEL = String.raw`(?:(?:leet ?code|lc|problem|question|no|[pqs])[\s._:-]*)?(?:#\s?)?`;

const LEADING_NUMBER = new RegExp(
  String.raw`^[^\p{L}\d]*${NUMBER_LABEL}(\d{1,4})(?!\d)([\s.):\]_–—-]*)(.*)`,
  'iu',
);

/** `rest` follows the number that a name starts with. */
export function partNumber(name: string): { number?: number; rest: string; isApart?: boolean } {
  const [, digits, gap, rest] = LEADING_NUMBER.exec(name) ?? [];
  return digits ? { number: Number(digits), rest, isApart: /[.):]\s/.test(gap) } : { rest: name };
}

const TRAILING =
  /[\s._-]+(i|1|solution|leet ?code|premium|java|cpp|c\+\+|python3?|py|js|javascript)\W*$/i;

export const PROBLEM_LINK =
  /(leetcode(?:-cn)?\.(?:com|cn)|neetcode\.io|#)\/(?:contest\/[\w-]+\/)?(?:problems|solutions)\/([\w-]+)/gi;

export function indexNames(listings: Listing[]) {
  const byNumber = new Map(listings.flatMap((one) => (one.number ? [[one.number, one]] : [])));
  const byName = new Map<string, Listing>();
  // The catalogue's come last, and so keep a name that one of the user's own shares.
  for (const one of listings.toSorted((a, b) => Number(!!a.knownAs) - Number(!!b.knownAs))) {
    const { id, title, knownAs, number = 0 } = one;
    const { isApart, rest } = partNumber(title);
    for (const name of [
      id,
      isApart ? rest : title,
      knownAs ?? title,
      ...(OTHER_TITLES[number] ?? []),
    ])
      byName.set(keyOf(name), one);
  }
  byName.delete('');
  const onNeetCode = new Map(
    Object.entries(NEETCODE_SLUGS).map(([number, slug]) => [slug, byNumber.get(Number(number))]),
  );

  const exactly = (name: string): Listing | undefined => byName.get(keyOf(name));

  /** The number's problem, if the name is some of its title, as in "200. Islands". */
  function confirmed(number: number | undefined, name: string): Listing | undefined {
    const listing = byNumber.get(number ?? 0);
    const [title, words] = [wordsOf(listing?.knownAs ?? ''), wordsOf(name)];
    const isPart =
      words.some((word) => word.length > 3) && words.every((word) => title.includes(word));
    return isPart ? listing : undefined;
  }

  function whole(name: string): Listing | undefined {
    const [, before, digits] = /^(.*\D)(\d+)\W*$/.exec(name) ?? [];
    const numbered = digits ? exactly(before.replace(/\b(lc|leetcode)\W*$/i, '')) : undefined;
    return (
      exactly(name) ??
      exactly(name.replace(TRAILING, '')) ??
      (numbered?.number === Number(digits) ? numbered : undefined)
    );
  }

  /** Up to two numbers may come first: the line's, and the problem's. */
  function named(name: string, numbersLeft = 2): Listing | undefined {
    const { number, rest, isApart } = partNumber(name);
    const found = isApart ? undefined : whole(name);
    if (found || number === undefined || numbersLeft === 0) return found;
    return named(rest, numbersLeft - 1) ?? confirmed(number, rest);
  }

  return {
    exactly,
    named,
    confirmed,
    numbered: (number: number): Listing | undefined => byNumber.get(number),
    onNeetCode: (slug: string): Listing | undefined =>
      onNeetCode.get(slug.toLowerCase()) ?? exactly(slug),
  };
}

export type Names = ReturnType<typeof indexNames>;

/** One for each link to a problem, with its slug as the text. */
export const linksIn = (text: string, names: Names): Mention[] =>
  [...text.matchAll(PROBLEM_LINK)].map(([, site, slug]) => ({
    text: slug,
    listing: /neet/i.test(site) ? names.onNeetCode(slug) : names.exactly(slug),
  }));

/** Whether these count lines, rather than name problems. Markdown may number every line 1. */
export function isCounting(numbers: number[]): boolean {
  const steps = numbers
    .slice(1)
    .filter((next, at) => next === numbers[at] + 1 || (next === 1 && numbers[at] === 1));
  return 2 * steps.length >= numbers.length && numbers.length > 1;
}
