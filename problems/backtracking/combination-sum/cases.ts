import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_CANDIDATES, MAX_VALUE } from './definition.ts';

/** Up to `count` different values from `low` to `high`, in no order. */
const someOf = (random: Random, count: number, low: number, high: number): number[] =>
  random.shuffle(times(high - low + 1, (i) => low + i)).slice(0, count);

export default {
  examples: [
    {
      args: [[5, 3, 4], 12],
      expected: [
        [3, 3, 3, 3],
        [3, 4, 5],
        [4, 4, 4],
      ],
      note: '`[5,4,3]` is the same combination as `[3,4,5]`, so only one of them may be listed.',
    },
    {
      args: [[9, 2, 7], 7],
      expected: [[7]],
      note: 'One number is a combination too. A candidate may be of no use.',
    },
    { args: [[6, 4], 9], expected: [], note: 'Even numbers cannot make an odd total.' },
  ],
  groups: {
    edges: (random) => [
      [[2], 1],
      [[2], 2],
      [[2], MAX_VALUE],
      [[2], MAX_VALUE - 1],
      [[MAX_VALUE], 1],
      [[MAX_VALUE], MAX_VALUE],
      [[3, 2], MAX_VALUE],
      [someOf(random, MAX_CANDIDATES, 2, MAX_VALUE), 1],
      [someOf(random, MAX_CANDIDATES, 11, MAX_VALUE), MAX_VALUE],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 5000,
        draw(): Args {
          const [low, high, most] = random.pick([
            [2, 9, 14],
            [2, 16, 18],
            [5, 24, MAX_VALUE],
          ]);
          return [someOf(random, random.int(1, 4), low, high), random.int(1, most)];
        },
        kindOf: ({ expected }, candidates, _target) => [
          (expected as number[][]).length,
          candidates.length,
        ],
      }),
    medium: (random) =>
      steered(definition, {
        count: 120,
        draw: (): Args => [
          someOf(random, random.int(6, MAX_CANDIDATES), random.int(2, 6), MAX_VALUE),
          random.int(18, MAX_VALUE),
        ],
        kindOf: ({ expected }, _candidates, _target) => (expected as number[][]).length >> 3,
      }),
    // There are about a hundred combinations at the end, but millions of orders of them.
    'many orders': (random) => {
      const candidates = random.shuffle([2, 3, 4, 7]);
      return [19, 22, 25, 28, MAX_VALUE].map((target): Args => [candidates, target]);
    },
  },
} satisfies Cases<Args>;
