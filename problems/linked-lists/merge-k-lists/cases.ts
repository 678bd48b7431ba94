import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { sortedList } from '../../kit/linked-lists.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, {
  type Args,
  MAX_LENGTH,
  MAX_LISTS,
  MAX_NODES,
  MAX_VALUE,
} from './definition.ts';

const anyLists = (random: Random, count: number, nodes: () => number, reach = MAX_VALUE): Args => [
  times(count, () => sortedList(random, nodes(), -reach, reach)),
];

export default {
  examples: [
    {
      args: [
        [
          [3, 8, 15],
          [-2, 8],
          [1, 4, 20],
        ],
      ],
      expected: [-2, 1, 3, 4, 8, 8, 15, 20],
      note: 'Both 8s stay.',
    },
    { args: [[[6], [], [0, 9]]], expected: [0, 6, 9], note: 'Here `lists[1]` is `null`.' },
    { args: [[]], expected: [], note: 'There are no lists, so return `null`.' },
  ],
  groups: {
    edges: () => [
      [[[]]],
      [[[], [], []]],
      [[[MAX_VALUE], [-MAX_VALUE, MAX_VALUE], [-MAX_VALUE]]],
      [[times(MAX_LENGTH, () => 0)]],
      [times(MAX_LISTS, (i) => (i === MAX_LISTS - 1 ? [1] : []))],
    ],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: () =>
          anyLists(random, random.int(1, 7), () => random.int(0, 3), random.pick([1, 4, 15])),
        kindOf: (_solved, lists) => [lists.length, lists.findIndex(({ length }) => length === 0)],
      }),
    // Every count in a range, since pairing lists up goes wrong at particular ones.
    medium: (random) =>
      times(40, (i) =>
        anyLists(random, 8 + i, () => random.int(0, 8), random.pick([20, MAX_VALUE])),
      ),
    'long lists': (random) => [anyLists(random, MAX_NODES / MAX_LENGTH, () => MAX_LENGTH)],
    'many lists': (random) => [
      ...[300, 600, 1200, 2400].map((count) => anyLists(random, count, () => 1)),
      // Merging one by one walks the whole answer each time on one of these, from either end.
      [times(MAX_LISTS, (i) => [i])],
      [times(MAX_LISTS, (i) => [-i])],
      anyLists(random, MAX_LISTS, () => 1),
    ],
  },
} satisfies Cases<Args>;
