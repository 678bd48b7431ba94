import type { Random } from '../../../judge/base/random.ts';
import { indices, permutations, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH } from './definition.ts';

const without = (n: number, missing: number): number[] => indices(n + 1).toSpliced(missing, 1);

const shuffled = (random: Random, n: number, missing = random.int(0, n)): Args => [
  random.shuffle(without(n, missing)),
];

export default {
  examples: [
    { args: [[4, 0, 1, 5, 2]], expected: 3, note: 'There are five items, so the range is 0 to 5.' },
    { args: [[2, 0, 1]], expected: 3, note: 'The missing number may be `n` itself.' },
    { args: [[1]], expected: 0, note: 'Or it may be 0.' },
  ],
  groups: {
    // Every valid list of up to four items.
    edges: () =>
      [1, 2, 3, 4].flatMap((n) => permutations(indices(n + 1)).map((all): Args => [all.slice(1)])),
    small: (random) =>
      steered(definition, {
        count: 2200,
        draws: 4000,
        draw: () => shuffled(random, random.int(5, 13)),
        kindOf: ({ expected }, nums) => [expected, nums.length],
      }),
    medium: (random) =>
      times(60, (i) => {
        const n = 14 + 5 * i;
        return shuffled(random, n, random.pick([0, n, n - 1, random.int(0, n), random.int(0, n)]));
      }),
    // Searching for each value is allowed, so only one of these makes it go all the way.
    large: (random) => [
      shuffled(random, 1024),
      shuffled(random, 3000, 2999),
      [without(MAX_LENGTH, 0).reverse()],
      shuffled(random, MAX_LENGTH, random.int(1000, 2000)),
      shuffled(random, MAX_LENGTH, MAX_LENGTH),
    ],
  },
} satisfies Cases<Args>;
