import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import type { LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { steered } from '../../kit/small-cases.ts';
import { type Form, FORMS, outlineOf, rising, treeOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE, ordersOf } from './definition.ts';

const anyOrders = (random: Random, nodes: number, reach: number, form?: Form): Args =>
  ordersOf(treeOf(random, random.shuffle(rising(random, nodes, -reach, reach)), form));

export default {
  examples: [
    {
      args: [
        [4, 8, 1, 6, 2, 5],
        [1, 8, 6, 4, 2, 5],
      ],
      expected: [4, 8, 2, 1, 6, null, 5],
      note: '4 is the root, with 1, 8 and 6 on its left, and 2 and 5 on its right.',
    },
    {
      args: [
        [7, 0, 3],
        [7, 3, 0],
      ],
      expected: [7, null, 0, 3],
      note: 'Only `inorder` shows on which side an only child hangs.',
    },
    { args: [[9], [9]], expected: [9], note: 'A lone node.' },
  ],
  groups: {
    edges: () => [
      [[0], [0]],
      [
        [MAX_VALUE, -MAX_VALUE],
        [MAX_VALUE, -MAX_VALUE],
      ],
      [
        [-MAX_VALUE, MAX_VALUE],
        [MAX_VALUE, -MAX_VALUE],
      ],
    ],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 4000,
        draw: () => anyOrders(random, random.int(1, 8), random.pick([4, 12])),
        kindOf: ({ expected }) => outlineOf(expected as LevelOrder),
      }),
    medium: (random) =>
      times(50, (i) => anyOrders(random, 10 + 3 * i, random.pick([100, MAX_VALUE]))),
    // Searching and slicing the lists is allowed, so only one chain has the full length.
    large: (random) =>
      FORMS.map((form) => {
        const isFull = ['balanced', 'bushy', 'left'].includes(form);
        return anyOrders(random, isFull ? MAX_NODES : 1100, MAX_VALUE, form);
      }),
  },
} satisfies Cases<Args>;
