import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bestHauls, evenStreets, street } from '../../kit/houses.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, bestInCircle, MAX_CASH, MAX_LENGTH } from './definition.ts';

export default {
  examples: [
    { args: [[6, 1, 2, 4, 7]], expected: 10, note: 'The 6 and the 7 are neighbours.' },
    { args: [[3, 8, 1, 9, 2]], expected: 17, note: 'Both ends may be left alone.' },
    { args: [[4]], expected: 4, note: 'A lone house is not its own neighbour.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[MAX_CASH]],
      [[0, 0]],
      [[MAX_CASH, 1]],
      [[1, MAX_CASH]],
      [[MAX_CASH, MAX_CASH, MAX_CASH]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: (): Args => [street(random, random.int(1, 10), MAX_CASH)],
        // Which houses are robbed, and whether a row would give more.
        kindOf: ({ expected }, nums) => [
          nums.length,
          bestInCircle(nums).houses,
          bestHauls(nums)[nums.length].total === expected,
        ],
      }),
    growing: (random) => evenStreets(random, MAX_CASH).map((nums): Args => [nums]),
    medium: (random) => times(90, (i): Args => [street(random, MAX_LENGTH - i, MAX_CASH)]),
    large: () => [
      [times(MAX_LENGTH, () => 0)],
      [times(MAX_LENGTH, () => MAX_CASH)],
      [times(MAX_LENGTH - 1, () => MAX_CASH)],
      [times(MAX_LENGTH, (i) => (i % 3 === 0 ? MAX_CASH : 1))],
    ],
  },
} satisfies Cases<Args>;
