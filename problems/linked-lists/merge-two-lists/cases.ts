import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { sortedList } from '../../kit/linked-lists.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

const twoLists = (random: Random, nodes: () => number, reach: number): Args => [
  sortedList(random, nodes(), -reach, reach),
  sortedList(random, nodes(), -reach, reach),
];

export default {
  examples: [
    {
      args: [
        [2, 3, 9],
        [1, 5, 12, 20],
      ],
      expected: [1, 2, 3, 5, 9, 12, 20],
      note: 'The lists need not take turns, nor end together.',
    },
    {
      args: [
        [-4, 0, 0],
        [0, 6],
      ],
      expected: [-4, 0, 0, 0, 6],
      note: 'Every copy of a value stays.',
    },
    { args: [[], [7, 8]], expected: [7, 8], note: 'Here `list1` is `null`.' },
  ],
  groups: {
    edges: (random) => {
      const low = sortedList(random, MAX_NODES, -MAX_VALUE, -1);
      const high = sortedList(random, MAX_NODES, 1, MAX_VALUE);
      const level = times(MAX_NODES, () => MAX_VALUE);
      return [
        [[], []],
        [[MAX_VALUE], [-MAX_VALUE]],
        [[-MAX_VALUE], [MAX_VALUE]],
        [low, high],
        [high, low],
        [low, []],
        [[], high],
        [level, level],
      ];
    },
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () => twoLists(random, () => random.int(0, 5), random.pick([1, 3, 15])),
        // Which list starts, and which runs out first.
        kindOf: (_solved, a, b) => [
          a.length,
          b.length,
          a[0] < b[0],
          Math.sign(a.at(-1)! - b.at(-1)!),
        ],
      }),
    medium: (random) =>
      times(100, () =>
        twoLists(random, () => random.int(1, MAX_NODES), random.pick([5, MAX_VALUE])),
      ),
    large: (random) => times(10, () => twoLists(random, () => MAX_NODES, MAX_VALUE)),
  },
} satisfies Cases<Args>;
