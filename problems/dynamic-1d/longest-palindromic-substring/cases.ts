import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyPalindrome, richInPalindromes, runsUpTo } from '../../kit/palindromic-ranges.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord } from '../../kit/words.ts';
import definition, { ALPHABET, type Args, MAX_LENGTH } from './definition.ts';

const FEW = ['ab', 'abc', 'aAb', 'a01', 'abcde'];

export default {
  examples: [
    { args: ['bananas'], expected: 'anana', note: 'It has one letter at its centre.' },
    { args: ['noon2deed'], expected: 'noon', note: '`"deed"` is as long, and is right too.' },
    { args: ['Level'], expected: 'eve', note: '`L` and `l` differ.' },
  ],
  groups: {
    edges: () =>
      ['a', 'Z', '0', '00', 'aA', 'z9', 'abcxdcba', 'aacabdkacaa', ALPHABET].map((s): Args => [s]),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const make = random.pick([anyWord, richInPalindromes]);
          return [make(random, random.pick(FEW), random.int(2, 12))];
        },
        // How long the answer is, and where it stands.
        kindOf: ({ expected }, s) => [
          s.length,
          (expected as string).length,
          s.indexOf(expected as string),
        ],
      }),
    medium: (random) =>
      times(60, (i): Args => [richInPalindromes(random, random.pick([...FEW, ALPHABET]), 13 + i)]),
    runs: () => runsUpTo('a', MAX_LENGTH),
    large: (random) => [
      [anyWord(random, ALPHABET, MAX_LENGTH)],
      [anyWord(random, 'ab', MAX_LENGTH)],
      [anyPalindrome(random, ALPHABET, MAX_LENGTH - 1)],
      [anyWord(random, ALPHABET, MAX_LENGTH - 30) + anyPalindrome(random, ALPHABET, 30)],
      [richInPalindromes(random, 'abc', MAX_LENGTH)],
      // Most long substrings look like palindromes until far inside.
      [`${'a'.repeat(498)}bc${'a'.repeat(500)}`],
    ],
  },
} satisfies Cases<Args>;
