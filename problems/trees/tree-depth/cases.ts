import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyTree, FORMS, outlineOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

const WIDEST = 4096;

export default {
  examples: [
    {
      args: [[6, 2, 9, null, 4, null, null, 7]],
      expected: 4,
      note: 'The longest way turns left, right and left again.',
    },
    { args: [[0, 0, 0]], expected: 2, note: 'The values do not matter.' },
    { args: [[]], expected: 0, note: 'Here `root` is `null`.' },
  ],
  groups: {
    edges: () => [[[0]], [[MAX_VALUE, -MAX_VALUE]], [[-MAX_VALUE, null, MAX_VALUE]]],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: (): Args => [anyTree(random, random.int(1, 9), random.pick([1, 9]))],
        kindOf: (_solved, list) => outlineOf(list),
      }),
    medium: (random) => times(60, (i): Args => [anyTree(random, 10 + 4 * i, MAX_VALUE)]),
    // A queue that is too short for the widest level loses the one node that leads further down.
    'widest levels': () =>
      [0, WIDEST / 2, WIDEST - 1].map((leaf): Args => [
        [...times(2 * WIDEST - 1, () => 0), ...times(2 * leaf, () => null), 1],
      ]),
    large: (random) => FORMS.map((form): Args => [anyTree(random, MAX_NODES, MAX_VALUE, form)]),
  },
} satisfies Cases<Args>;
