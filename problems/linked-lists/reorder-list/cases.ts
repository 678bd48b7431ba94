import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

const anyList = (random: Random, nodes: number, most = MAX_VALUE): Args => [
  times(nodes, () => random.int(1, most)),
];

export default {
  examples: [
    {
      args: [[10, 20, 30, 40, 50, 60]],
      expected: [10, 60, 20, 50, 30, 40],
      note: '60, 50 and 40 each follow a node of the front half.',
    },
    {
      args: [[7, 3, 9, 3, 5]],
      expected: [7, 5, 3, 3, 9],
      note: 'With an odd number of nodes, the middle one ends the list.',
    },
    { args: [[8, 2]], expected: [8, 2], note: 'First, then last: nothing moves.' },
  ],
  groups: {
    edges: () => [[[1]], [[MAX_VALUE]], [[MAX_VALUE, 1, MAX_VALUE]], [[1, 1, 1, 1]]],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: () => anyList(random, random.int(1, 11), random.pick([2, 4, 30])),
        kindOf: (_solved, values) => [values.length, new Set(values).size],
      }),
    medium: (random) => times(50, (i) => anyList(random, 12 + 3 * i)),
    large: (random) =>
      [500, 1001, 2000, 4001, 8000, MAX_NODES - 1, MAX_NODES].map((nodes) =>
        anyList(random, nodes),
      ),
  },
} satisfies Cases<Args>;
