import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyTree, type Form, outlineOf, treeOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

/** `JSON.stringify` of the nodes is a right solution, and a much longer chain can exhaust a browser’s stack in it. */
const MOST_DEPTH = 1500;

export default {
  examples: [
    {
      args: [[12, -7, 305, null, 0, 4]],
      expected: [12, -7, 305, null, 0, 4],
      note: 'Values may be negative, 0, or several digits long.',
    },
    {
      args: [[5, 5, null, null, 5]],
      expected: [5, 5, null, null, 5],
      note: 'Here the values say nothing about the shape.',
    },
    { args: [[]], expected: [], note: 'The empty tree must survive the trip too.' },
  ],
  groups: {
    edges: () => [[[0]], [[-1]], [[MAX_VALUE, -MAX_VALUE]], [[-MAX_VALUE, null, MAX_VALUE]]],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: (): Args => [anyTree(random, random.int(1, 8), random.pick([1, 12, MAX_VALUE]))],
        kindOf: (_solved, list) => outlineOf(list),
      }),
    medium: (random) =>
      times(50, (i): Args => [anyTree(random, 10 + 3 * i, random.pick([1, MAX_VALUE]))]),
    // No value is free to stand for a missing child, or, as a character code, for a separator.
    'every value': (random) => [
      [treeOf(random, random.shuffle(times(2 * MAX_VALUE + 1, (i) => i - MAX_VALUE)), 'bushy')],
    ],
    deep: (random) =>
      (['left', 'right', 'zigzag', 'stringy'] satisfies Form[]).map((form): Args => [
        anyTree(random, MOST_DEPTH, MAX_VALUE, form),
      ]),
    large: (random) => [
      [anyTree(random, MAX_NODES, MAX_VALUE, 'balanced')],
      [anyTree(random, MAX_NODES, 2, 'bushy')],
    ],
  },
} satisfies Cases<Args>;
