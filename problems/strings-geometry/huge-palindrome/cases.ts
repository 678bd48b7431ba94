import {
  caseOf,
  type Cases,
  LETTERS,
  ordinaryCases,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { fibonacciWord, thueMorse } from '../../kit/matching.ts';
import { anyPalindrome, richInPalindromes } from '../../kit/palindromic-ranges.ts';
import { anyWord, everyWord, someLetters } from '../../kit/words.ts';
import definition, { type Input, layout, MOST } from './definition.ts';

const beads = (s: string): StdioArgs => caseOf(layout, { s } satisfies Input);

export default {
  examples: [
    {
      args: beads('cabbadad'),
      expected: 'abba\n',
      note: 'Both "ada" and "dad" are palindromes too, but shorter.',
    },
    {
      args: beads('abacdc'),
      expected: 'aba\n',
      note: 'Printing "cdc" is just as right.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 500, items: 200 }),
    'every short string of two letters': () =>
      times(9, (at) => everyWord('ab', at + 1))
        .flat()
        .map(beads),
    'palindromes and near misses': (random) =>
      times(600, () =>
        beads(richInPalindromes(random, someLetters(random, random.int(2, 4)), random.int(6, 30))),
      ),
    'nested palindromes': (random) =>
      times(30, () => beads(fibonacciWord(random.int(60, 300)).slice(random.int(0, 40)))),
    // Swapping its letters reverses a word of these lengths, so a weak hash takes it for a palindrome.
    'hashes that collide': () => [128, 2048].map((n) => beads(thueMorse(n, 'ab'))),
    // A search on the length starts from a true palindrome, and must not be led past it by the false one.
    'a false palindrome beside a true one': () =>
      [128, 1024, 2048, 4096].flatMap((n) =>
        [1, 2].map((less) => beads(`${'c'.repeat(n - less)}d${thueMorse(n, 'ab')}`)),
      ),
    'one letter': () => [150, 300, 600, 1200].map((n) => beads('a'.repeat(n))),
  },
  large: {
    'one letter throughout': () => beads('a'.repeat(MOST)),
    'two letters in turn': () => beads('ab'.repeat(MOST / 2)),
    'odd and even, a letter apart': (random) => {
      const [odd, even] = [399_999, 400_000].map((n) => anyPalindrome(random, 'abc', n));
      const between = `x${anyWord(random, LETTERS, MOST - odd.length - even.length - 2)}y`;
      return beads(odd + between + even);
    },
  },
} satisfies Cases<StdioArgs>;
