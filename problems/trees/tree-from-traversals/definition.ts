import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import type { RowScene } from '../../../judge/problem/scene.ts';
import { smaller } from '../../../judge/problem/shapes/dispatch.ts';
import {
  type Branch,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { int, list, tree } from '../../../judge/problem/shapes/shape.ts';
import { drawTree, inorderOf, leaf, preorderOf, rootOf, type Side } from '../../kit/trees.ts';

export type Args = [preorder: number[], inorder: number[]];

export const MAX_NODES = 3000;
export const MAX_VALUE = 3000;

const value = int(-MAX_VALUE, MAX_VALUE);
const order = list(value, [1, MAX_NODES], { distinct: true });

export function ordersOf(levelOrder: LevelOrder): Args {
  const root = rootOf(levelOrder);
  return [preorderOf(root).map(({ val }) => val), inorderOf(root).map(({ val }) => val)];
}

/** Each value in turn fills the next gap, which a range of `inorder` stands for. `misfit` lies outside it. */
function grow(preorder: number[], inorder: number[]): { grown: LevelOrder; misfit?: number } {
  const places = new Map(inorder.map((val, at) => [val, at]));
  const top = leaf(0);
  const gaps: [parent: Branch, side: Side, first: number, last: number][] = [
    [top, 'left', 0, inorder.length - 1],
  ];
  for (const val of preorder) {
    const [parent, side, first, last] = gaps.pop()!;
    const place = places.get(val) ?? -1;
    if (place < first || place > last) return { grown: [], misfit: val };
    const node = (parent[side] = leaf(val));
    if (place < last) gaps.push([node, 'right', place + 1, last]);
    if (place > first) gaps.push([node, 'left', first, place - 1]);
  }
  return { grown: levelOrderOf(top.left) };
}

function findMisfit(preorder: number[], inorder: number[]): string | undefined {
  if (preorder.length !== inorder.length) return 'The lists differ in length';
  const { misfit } = grow(preorder, inorder);
  if (misfit === undefined) return undefined;
  return inorder.includes(misfit)
    ? `${misfit} comes too early in preorder`
    : `Only preorder has ${misfit}`;
}

function conclude(answer: LevelOrder, preorder: number[], inorder: number[]): Conclusion {
  const [root, last] = [preorder[0], preorder.length - 1];
  if (last === 0) return { text: `The only value, ${root}, is the whole tree.` };
  const left = inorder.indexOf(root);
  const sides = (leftStart: number): RowScene['spans'] => {
    const spans: RowScene['spans'] = [
      [leftStart, leftStart + left - 1, 'left'],
      [left + 1, last, 'right'],
    ];
    return spans.filter(([from, to]) => from <= to);
  };
  return {
    text: `The root is ${root}, since it leads preorder. Its place in inorder puts ${counted(left, 'node')} on its left and ${counted(last - left, 'node')} on its right, and each side splits in the same way.`,
    marks: {
      preorder: { marked: [0], spans: sides(1) },
      inorder: { marked: [left], spans: sides(0) },
    },
    beside: { answer: drawTree(answer, { marked: [0] }) },
  };
}

export default {
  calling: functionCall('buildTree', { preorder: order, inorder: order }, tree()),
  rules: [ruleOut<Args>('The two lists are the preorder and the inorder of one tree.', findMisfit)],
  // Neither list can change alone, so shrink the tree and walk it again.
  *smaller(...orders) {
    for (const cut of smaller(tree(value), grow(...orders).grown))
      yield ordersOf(cut as LevelOrder);
  },
  direct: {
    solve: (...orders) => ({ expected: grow(...orders).grown }),
    conclude: (answer, ...orders) => conclude(answer as LevelOrder, ...orders),
  },
} satisfies Definition<Args>;
