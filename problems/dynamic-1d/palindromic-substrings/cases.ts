import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { anyPalindrome, richInPalindromes, runsUpTo } from '../../kit/palindromic-ranges.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, someLetters } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH } from './definition.ts';

export default {
  examples: [
    { args: ['noon'], expected: 6, note: 'The four letters, `"oo"` and `"noon"`.' },
    {
      args: ['banana'],
      expected: 10,
      note: 'The six letters, `"ana"` twice, `"nan"` and `"anana"`.',
    },
    { args: ['dusk'], expected: 4, note: 'Only the single letters.' },
  ],
  groups: {
    edges: () => ['a', 'z', 'zz', 'az', 'aaa', 'abca', LETTERS].map((s): Args => [s]),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const make = random.pick([anyWord, richInPalindromes]);
          return [make(random, LETTERS.slice(0, random.int(2, 5)), random.int(2, 12))];
        },
        kindOf: ({ expected }, s) => [expected, s.length],
      }),
    medium: (random) =>
      times(60, (i): Args => [
        richInPalindromes(random, someLetters(random, random.int(2, 8)), 13 + i),
      ]),
    runs: () => runsUpTo('z', MAX_LENGTH),
    large: (random) => [
      [anyWord(random, LETTERS, MAX_LENGTH)],
      [anyWord(random, 'ab', MAX_LENGTH)],
      [anyPalindrome(random, LETTERS, MAX_LENGTH - 1)],
      [richInPalindromes(random, 'abc', MAX_LENGTH)],
      ['ab'.repeat(MAX_LENGTH / 2)],
    ],
  },
} satisfies Cases<Args>;
