import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { LETTERS } from '../../../judge/problem/shapes/shape.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyWord, someLetters } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH } from './definition.ts';

const pair = (random: Random, alphabet: string, first: number, second: number): Args => [
  anyWord(random, alphabet, first),
  anyWord(random, alphabet, second),
];

export default {
  examples: [
    {
      args: ['planet', 'palace'],
      expected: 4,
      note: 'Cross out n and t in one, and the first a and the c in the other.',
    },
    {
      args: ['stop', 'pots'],
      expected: 1,
      note: 'They have the same letters, but no two in the same order.',
    },
    { args: ['fig', 'plum'], expected: 0, note: 'Only the empty subsequence is shared.' },
  ],
  groups: {
    edges: () => [
      ['a', 'a'],
      ['a', 'z'],
      ['a', 'aaa'],
      ['zzz', 'z'],
      ['ab', 'ba'],
      ['zabc', 'abcz'],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () =>
          pair(random, LETTERS.slice(0, random.int(2, 5)), random.int(1, 7), random.int(1, 7)),
        kindOf: ({ expected }, a, b) => [expected, a.length, b.length],
      }),
    // Few letters match, so a search branches at nearly every step.
    growing: (random) =>
      [6, 7, 8, 9, 10, 11, 30].map((length) => pair(random, LETTERS, length, length)),
    medium: (random) =>
      times(50, () =>
        pair(
          random,
          someLetters(random, random.pick([2, 4, 10, 26])),
          random.int(8, 60),
          random.int(8, 60),
        ),
      ),
    // What the two share is at opposite ends, far from the table's diagonal.
    'far apart': () =>
      [100, MAX_LENGTH].map((length): Args => [
        'abc'.padEnd(length, 'x'),
        'abc'.padStart(length, 'y'),
      ]),
    large(random) {
      const long = anyWord(random, LETTERS, MAX_LENGTH);
      return [
        [long, long.slice(-1)],
        ['z', 'a'.repeat(MAX_LENGTH)],
        pair(random, LETTERS, 50, MAX_LENGTH),
        pair(random, 'acgt', MAX_LENGTH, MAX_LENGTH),
        [long, long],
      ];
    },
  },
} satisfies Cases<Args>;
