import { falsePalindromes, USUAL_MODULI } from '../../kit/colliding-words.ts';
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
import { anyWord, changed, everyWord, someLetters } from '../../kit/words.ts';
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
    'hashes with one modulus': (random) =>
      USUAL_MODULI.map((modulus) => {
        const words = falsePalindromes(random, modulus);
        return beads(anyPalindrome(random, LETTERS, words[0].length - 2) + words.join(''));
      }),
    // Comparing only some of the letters misses the flaw, as does a hash with an even base.
    'one letter spoils a longer one': (random) =>
      [40, 41, 300, 301, 2000, 2001].map((n) => {
        const flawed = [0, (n >> 1) - 1, ...times(4, () => random.int(1, (n >> 1) - 2))].map((at) =>
          changed(random, LETTERS, anyPalindrome(random, LETTERS, n), at),
        );
        return beads(anyPalindrome(random, LETTERS, n - 2) + flawed.join(''));
      }),
    'one letter': () => [150, 300, 600, 1200].map((n) => beads('a'.repeat(n))),
  },
  large: {
    'one letter throughout': () => beads('a'.repeat(MOST)),
    'two letters in turn': () => beads('ab'.repeat(MOST / 2)),
    // Between them lie enough different stretches to fool a hash with a small modulus.
    'odd and even, a letter apart': (random) => {
      const [odd, even] = [139_999, 140_000].map((n) => anyPalindrome(random, 'abc', n));
      const between = `x${anyWord(random, LETTERS, MOST - odd.length - even.length - 2)}y`;
      return beads(odd + between + even);
    },
  },
} satisfies Cases<StdioArgs>;
