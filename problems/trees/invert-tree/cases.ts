import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { anyTree, FORMS, outlineOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

export default {
  examples: [
    {
      args: [[5, 8, 2, 1, 6, null, 9]],
      expected: [5, 2, 8, 9, null, 6, 1],
      note: '8 and 2 change sides, and so do the children of each.',
    },
    { args: [[3, 0]], expected: [3, null, 0], note: 'An only child changes sides too.' },
    { args: [[]], expected: [], note: 'Here `root` is `null`.' },
  ],
  groups: {
    edges: () => [[[0]], [[MAX_VALUE, -MAX_VALUE, MAX_VALUE]], [[-MAX_VALUE, null, MAX_VALUE]]],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: (): Args => [anyTree(random, random.int(1, 8), random.pick([1, 9]))],
        kindOf: (_solved, list) => outlineOf(list),
      }),
    medium: (random) =>
      times(80, (i): Args => [anyTree(random, 10 + i, random.pick([1, MAX_VALUE]))]),
    large: (random) => FORMS.map((form): Args => [anyTree(random, MAX_NODES, MAX_VALUE, form)]),
  },
} satisfies Cases<Args>;
