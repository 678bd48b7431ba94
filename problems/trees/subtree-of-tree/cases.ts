import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { steered } from '../../kit/small-cases.ts';
import { nearCopy, paintedTree, PALETTES } from '../../kit/tree-pairs.ts';
import { anyTree, type Form, treeOf, valuesOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_SUB_NODES, MAX_VALUE } from './definition.ts';

const subtreeAt = (root: LevelOrder, place: number): LevelOrder =>
  levelOrderOf(branchesOf(root)[place]);

/** A true subtree, one that is a change away from it, or an unrelated small tree. */
function twoTrees(random: Random, nodes: number): Args {
  const palette = random.pick(PALETTES);
  const root = paintedTree(random, nodes, palette);
  // Most nodes are at or near the leaves, so favour the high ones.
  const part = subtreeAt(root, random.int(0, random.int(0, nodes - 1)));
  const near = nearCopy(random, part, palette);
  return [root, random.pick([part, near, near, paintedTree(random, random.int(1, 3), palette)])];
}

/** The subtree at `place`, and the same with only its lowest value changed. */
function hitAndMiss(root: LevelOrder, place: number): Args[] {
  const part = subtreeAt(root, place);
  return [
    [root, part],
    [root, part.with(-1, MAX_VALUE)],
  ];
}

export default {
  examples: [
    {
      args: [
        [9, 5, 7, 2, 6, null, 5],
        [5, 2, 6],
      ],
      expected: true,
      note: 'The root’s left subtree is a match.',
    },
    {
      args: [
        [9, 5, 7, 2, 6, null, null, null, 8],
        [5, 2, 6],
      ],
      expected: false,
      note: 'This 2 has a child, which the 2 in `subRoot` lacks.',
    },
    {
      args: [
        [4, 4, null, 1],
        [4, 1],
      ],
      expected: true,
      note: 'The upper 4 does not start a match, but the lower one does.',
    },
  ],
  groups: {
    edges: () => [
      [[0], [0]],
      [[12], [2]],
      [[-2], [2]],
      [[1], [1, 1]],
      [
        [1, 23],
        [12, 3],
      ],
      [[MAX_VALUE, -MAX_VALUE], [-MAX_VALUE]],
      [[MAX_VALUE, -MAX_VALUE], [MAX_VALUE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () => twoTrees(random, random.int(1, 9)),
        // How many false starts there can be.
        kindOf: ({ expected }, root, subRoot) => [
          expected,
          valuesOf(subRoot).length,
          Math.min(3, root.filter((value) => value === subRoot[0]).length),
        ],
      }),
    medium: (random) => times(120, (i) => twoTrees(random, 10 + i)),
    large: (random) => {
      const full = (form: Form) => anyTree(random, MAX_NODES, 9, form);
      const level = treeOf(
        random,
        times(MAX_NODES, () => 0),
        'left',
      );
      return [
        ...hitAndMiss(full('balanced'), 1),
        ...hitAndMiss(full('zigzag'), MAX_NODES - MAX_SUB_NODES),
        ...hitAndMiss(full('right'), MAX_NODES - 1),
        // Every node starts a long false match. Comparing at each is allowed, so it is not the longest.
        ...hitAndMiss(level, MAX_NODES - 150),
      ];
    },
  },
} satisfies Cases<Args>;
