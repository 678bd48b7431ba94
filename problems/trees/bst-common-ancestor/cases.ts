import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { type Form, rising, treeOf, valuesOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE, waysDown } from './definition.ts';

function anyCase(random: Random, nodes: number, reach: number): Args {
  const values = rising(random, nodes, -reach, reach);
  // Values that are close in order tend to part low in the tree.
  const start = random.int(0, nodes - 2);
  const [p, q] = random.shuffle(random.chance(0.5) ? values : values.slice(start, start + 5));
  return [treeOf(random, values), p, q];
}

/** `p` and `q` are given by their places in level order, from the end if negative. */
function placed(random: Random, nodes: number, form: Form, p: number, q: number): Args {
  const root = treeOf(random, indices(nodes), form);
  const values = valuesOf(root);
  return [root, values.at(p)!, values.at(q)!];
}

export default {
  examples: [
    {
      args: [[20, 8, 30, 3, 12, null, 41, null, null, 10, 15], 3, 15],
      expected: 8,
      note: '20 has both below it too, but 8 is deeper.',
    },
    {
      args: [[20, 8, 30, 3, 12, null, 41, null, null, 10, 15], 12, 10],
      expected: 12,
      note: 'A node is in its own subtree, and `p` may be the larger.',
    },
    {
      args: [[0, -5, 5], 5, -5],
      expected: 0,
      note: 'Return the node that holds 0, not the number.',
    },
  ],
  groups: {
    edges: () => [
      [[0, null, 1], 0, 1],
      [[MAX_VALUE, -MAX_VALUE], -MAX_VALUE, MAX_VALUE],
      [[0, -MAX_VALUE, MAX_VALUE], MAX_VALUE, -MAX_VALUE],
      [[-MAX_VALUE, null, MAX_VALUE - 1, 0, MAX_VALUE], MAX_VALUE, 0],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () => anyCase(random, random.int(2, 10), random.pick([5, 15])),
        kindOf: ({ expected }, root, p, q) => [
          waysDown(root, p, q).map(({ length }) => Math.min(length, 4)),
          p < q,
          expected === root[0],
          expected === 0,
        ],
      }),
    medium: (random) =>
      times(80, (i) => anyCase(random, 12 + 2 * i, random.pick([200, MAX_VALUE]))),
    // The chains are short enough for a search that copies its path at each step.
    large: (random) => [
      placed(random, 1500, 'left', -1, -2),
      placed(random, 2100, 'zigzag', -3, -1),
      placed(random, 4000, 'right', -1, 5),
      placed(random, MAX_NODES, 'balanced', -1, -40),
    ],
  },
} satisfies Cases<Args>;
