import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { steered } from '../../kit/small-cases.ts';
import {
  anyTree,
  disorderIn,
  type Form,
  inorderOf,
  kinshipOf,
  relabel,
  rising,
  rootOf,
  treeOf,
  wayTo,
} from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE, MIN_VALUE } from './definition.ts';

/** Its values are even, which leaves room between any two. */
const searchTree = (random: Random, nodes: number, reach = nodes, form?: Form): LevelOrder =>
  relabel(treeOf(random, rising(random, nodes, -reach, reach), form), (value) => 2 * value);

/** Of the neighbours in inorder at `at`, the lower in the tree comes to equal the other, or just passes it. */
function spoiled(random: Random, list: LevelOrder, at: number): LevelOrder {
  const root = rootOf(list);
  const order = inorderOf(root);
  const { node, ancestor, side } = kinshipOf(order[at], order[at + 1]);
  node.val = ancestor.val + random.int(0, 1) * (side === 'left' ? 1 : -1);
  return levelOrderOf(root);
}

function nearlyValid(random: Random, nodes: number, reach: number): Args {
  const list = searchTree(random, nodes, reach);
  return [random.chance(0.35) ? list : spoiled(random, list, random.int(0, nodes - 2))];
}

/** How far below its ancestor the offender lies, on which side, and whether the bound is 0 or is met exactly. */
function kindOfTree(list: LevelOrder): string {
  const nodes = branchesOf(list);
  const disorder = disorderIn(nodes[0]);
  if (!disorder) return String([nodes.length, list.includes(0), Math.sign(nodes[0].val)]);
  const { node, ancestor, side } = disorder;
  const [low, high] = [node, ancestor].map((one) => wayTo(list, nodes.indexOf(one)).length);
  return String([low - high, side, node.val === ancestor.val, ancestor.val === 0]);
}

export default {
  examples: [
    {
      args: [[10, 4, 15, 0, 7, null, 18]],
      expected: true,
      note: 'Each node is on the proper side of all its ancestors.',
    },
    { args: [[10, 4, 15, 0, 12]], expected: false, note: '12 suits its parent, but not the root.' },
    { args: [[6, 3, 6]], expected: false, note: 'Equal values are not allowed.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[MIN_VALUE]],
      [[MAX_VALUE]],
      [[0, MIN_VALUE, MAX_VALUE]],
      [[MIN_VALUE, null, MAX_VALUE]],
      [[MAX_VALUE, MIN_VALUE]],
      [[MIN_VALUE, MIN_VALUE]],
      [[MIN_VALUE, null, MIN_VALUE]],
      [[MAX_VALUE, MAX_VALUE]],
      [[MAX_VALUE, null, MAX_VALUE]],
      [[MAX_VALUE, null, MIN_VALUE]],
      [[MAX_VALUE - 1, MAX_VALUE - 2, MAX_VALUE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: (): Args =>
          random.pick([
            (): Args => [anyTree(random, random.int(1, 5), 3)],
            (): Args => [treeOf(random, rising(random, random.int(1, 8), -5, 5))],
            ...times(4, () => () => nearlyValid(random, random.int(2, 10), random.pick([5, 8]))),
          ])(),
        kindOf: (_solved, list) => kindOfTree(list),
      }),
    medium: (random) => times(120, (i) => nearlyValid(random, 12 + i, random.pick([100, 1e9]))),
    // Only a valid tree leaves no early way out.
    chains: (random) => [
      ...[250, 500, 1000, 2000].map((nodes): Args => [searchTree(random, nodes, nodes, 'zigzag')]),
      [searchTree(random, 3000, 3000, 'left')],
      [searchTree(random, 3000, 3000, 'right')],
      [searchTree(random, MAX_NODES, MAX_NODES, 'zigzag')],
    ],
    large: (random) => {
      const full = searchTree(random, MAX_NODES, 1e9, 'balanced');
      const deep = searchTree(random, 2500, 2500, 'zigzag');
      return [
        [full],
        [spoiled(random, full, MAX_NODES / 2)],
        [spoiled(random, full, MAX_NODES - 2)],
        [spoiled(random, deep, 1249)],
      ];
    },
    // The last node suits every ancestor but the root.
    'far from the root': () =>
      [100, 3000].flatMap((depth): Args[] => [
        [[depth, 0, null, ...times(depth, (i) => [null, i + 1]).flat()]],
        [[0, null, depth, ...times(depth - 1, (i) => [depth - 1 - i, null]).flat(), 0]],
      ]),
    // Only the last node is out of order. The values are long, so that no slow program stops here first.
    'a fault at the very bottom': (random): Args[] => {
      const chain = searchTree(random, MAX_NODES, 1e9, 'zigzag');
      return [[chain.with(-1, chain[0])]];
    },
  },
} satisfies Cases<Args>;
