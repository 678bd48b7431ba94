import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { LETTERS, list, text } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrderThroughout } from '../../kit/any-order.ts';
import { listed, quoted, shortRow } from '../../kit/excerpts.ts';
import { placesOf, sortedLetters } from '../../kit/tallies.ts';

export type Args = [strs: string[]];

export const MAX_STRINGS = 10_000;
export const MAX_LENGTH = 100;

function groupsOf(strs: string[]): string[][] {
  const keys = strs.map(sortedLetters);
  const groups = new Map(keys.map((key): [string, string[]] => [key, []]));
  for (const [at, key] of keys.entries()) groups.get(key)!.push(strs[at]);
  return [...groups.values()];
}

function conclude(groups: string[][], strs: string[]): Conclusion {
  const biggest = groups.reduce((a, b) => (b.length > a.length ? b : a));
  const key = sortedLetters(biggest[0]);
  const keys = strs.map(sortedLetters);
  const marked = placesOf(keys, key);
  return {
    text: `Sorting the letters of each string gives ${counted(groups.length, 'result/different results')}, with a group for each. The group of ${quoted(key)} is ${listed(biggest.map(quoted))}.`,
    marks: { strs: { marked } },
    beside: {
      'letters sorted': shortRow(
        keys.map((one) => one || '""'),
        { marked },
      ),
    },
  };
}

export default {
  calling: functionCall(
    'groupAnagrams',
    { strs: list(text(LETTERS, [0, MAX_LENGTH]), [1, MAX_STRINGS]) },
    list(list(text())),
  ),
  // Anagrams must lose a letter together to stay anagrams.
  *smaller(strs) {
    for (const letter of new Set(strs.join(''))) {
      yield [strs.map((word) => word.replaceAll(letter, ''))];
      yield [strs.map((word) => word.replace(letter, ''))];
    }
  },
  severalAnswers: true,
  check: inAnyOrderThroughout,
  direct: {
    showsMethod: true,
    solve: (strs) => ({ expected: groupsOf(strs) }),
    conclude: (groups, strs) => conclude(groups as string[][], strs),
  },
} satisfies Definition<Args>;
