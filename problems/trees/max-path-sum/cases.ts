import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyTree, type Form, treeOf } from '../../kit/trees.ts';
import definition, { type Args, bestPath, MAX_NODES, MAX_VALUE } from './definition.ts';

const ranged = (random: Random, nodes: number, [min, max]: number[], form?: Form): Args => [
  treeOf(
    random,
    times(nodes, () => random.int(min, max)),
    form,
  ),
];

const SMALL_RANGES = [
  [-2, 2],
  [-9, 9],
  [-9, 9],
  [-4, 9],
  [-9, 0],
  [-9, -1],
];

const WIDE_RANGES = [
  [-MAX_VALUE, MAX_VALUE],
  [-MAX_VALUE, 200],
  [-200, MAX_VALUE],
  [-MAX_VALUE, -1],
];

export default {
  examples: [
    {
      args: [[-8, 4, 2, 5, 6, null, null, null, null, -1]],
      expected: 15,
      note: 'The best path misses the root, and stops short of the -1.',
    },
    {
      args: [[-2, 7, 3, 1, 4]],
      expected: 12,
      note: '4, 7, -2, 3 ties with 1, 7, 4. No path can take 1, 4 and 3, since it would fork at 7.',
    },
    { args: [[-6, -3, -9]], expected: -3, note: 'A path has at least one node.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[-MAX_VALUE]],
      [[MAX_VALUE]],
      [[-MAX_VALUE, MAX_VALUE, MAX_VALUE]],
      [[-MAX_VALUE, -MAX_VALUE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () => ranged(random, random.int(1, 10), random.pick(SMALL_RANGES)),
        kindOf(_solved, list) {
          const { total, top, arms } = bestPath(list);
          return [Math.sign(total), top === 0, arms.map(({ length }) => length)];
        },
      }),
    medium: (random) => times(80, (i) => ranged(random, 12 + 2 * i, random.pick(WIDE_RANGES))),
    chains: (random) =>
      [250, 500, 1000, 2000, MAX_NODES].map((nodes) =>
        ranged(random, nodes, [900, MAX_VALUE], 'zigzag'),
      ),
    large: (random) => [
      [anyTree(random, MAX_NODES, MAX_VALUE, 'bushy')],
      [anyTree(random, 12_000, MAX_VALUE, 'stringy')],
      ranged(random, 5000, [-MAX_VALUE, -2], 'balanced'),
    ],
  },
} satisfies Cases<Args>;
