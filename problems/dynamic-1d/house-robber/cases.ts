import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bestHauls, evenStreets, street } from '../../kit/houses.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_CASH, MAX_LENGTH } from './definition.ts';

export default {
  examples: [
    { args: [[3, 8, 4, 1, 6]], expected: 14, note: 'Every other house gives only 13 or 9.' },
    {
      args: [[5, 7, 5]],
      expected: 10,
      note: 'The richest house would rule out both of the others.',
    },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[MAX_CASH]],
      [[0, 0]],
      [[MAX_CASH, 1]],
      [[1, MAX_CASH]],
      [[MAX_CASH, 0, 0, MAX_CASH]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: (): Args => [street(random, random.int(1, 10), MAX_CASH)],
        // Which houses are robbed.
        kindOf: (_solved, nums) => [nums.length, bestHauls(nums)[nums.length].houses],
      }),
    growing: (random) => evenStreets(random, MAX_CASH).map((nums): Args => [nums]),
    medium: (random) => times(90, (i): Args => [street(random, MAX_LENGTH - i, MAX_CASH)]),
    large: () => [
      [times(MAX_LENGTH, () => 0)],
      [times(MAX_LENGTH, () => MAX_CASH)],
      [times(MAX_LENGTH, (i) => (i % 3 === 0 ? MAX_CASH : 1))],
      [times(MAX_LENGTH, (i) => i)],
    ],
  },
} satisfies Cases<Args>;
