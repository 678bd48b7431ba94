import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { type Form, rising, treeOf, valuesOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

const anyCase = (random: Random, nodes: number, most: number): Args => [
  treeOf(random, rising(random, nodes, 0, most)),
  random.int(1, nodes),
];

const formed = (random: Random, nodes: number, form: Form, k: number): Args => [
  treeOf(random, rising(random, nodes, 0, MAX_VALUE), form),
  k,
];

export default {
  examples: [
    {
      args: [[14, 6, 20, 2, 9, null, 31, null, null, 7], 4],
      expected: 9,
      note: 'In order, the values are 2, 6, 7, 9, 14, 20, 31.',
    },
    { args: [[8, 0, 11, null, 5], 1], expected: 0, note: 'The first is the least value.' },
    {
      args: [[3, null, 25, 10], 3],
      expected: 25,
      note: 'With three nodes, the third is the greatest.',
    },
  ],
  groups: {
    edges: () => [
      [[0], 1],
      [[MAX_VALUE], 1],
      [[MAX_VALUE, 0], 1],
      [[0, null, MAX_VALUE], 2],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () => anyCase(random, random.int(1, 9), random.pick([9, 30])),
        kindOf: ({ expected }, root, k) => [valuesOf(root).length, k, expected === 0],
      }),
    medium: (random) => times(80, (i) => anyCase(random, 10 + 3 * i, MAX_VALUE)),
    // The chains that turn left are short enough for counting each left subtree afresh.
    large: (random) => [
      formed(random, 1500, 'left', 1),
      formed(random, 2100, 'zigzag', 1050),
      formed(random, 5000, 'right', 4999),
      formed(random, MAX_NODES, 'balanced', 3),
      formed(random, MAX_NODES, 'bushy', 7001),
      formed(random, MAX_NODES, 'balanced', MAX_NODES),
      // The answer is the root, which lies at the bottom of the stack all the while.
      formed(random, MAX_NODES, 'left', MAX_NODES),
    ],
  },
} satisfies Cases<Args>;
