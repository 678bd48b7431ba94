import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import {
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { int, tree } from '../../../judge/problem/shapes/shape.ts';
import { drawTree, inorderOf, rootOf, showValues } from '../../kit/trees.ts';

export type Args = [root: LevelOrder];

export const MAX_NODES = 100;
export const MAX_VALUE = 100;

function mirror(list: LevelOrder): LevelOrder {
  const nodes = branchesOf(list);
  for (const node of nodes) Object.assign(node, { left: node.right, right: node.left });
  return levelOrderOf(nodes[0] ?? null);
}

function conclude(answer: LevelOrder, list: LevelOrder): Conclusion {
  const across = inorderOf(rootOf(list)).map(({ val }) => val);
  if (across.length === 0) return { text: 'An empty tree is null, and so is its mirror image.' };
  if (across.length === 1) return { text: 'A lone node is its own mirror image.' };
  const [before, after] = [across, across.toReversed()].map((values) => showValues(values));
  const reading = ` From left to right the tree read ${before}, and it now reads ${after}.`;
  return {
    text: `Every node’s two children change sides.${before === after ? '' : reading}`,
    beside: { answer: drawTree(answer) },
  };
}

export default {
  calling: functionCall(
    'invertTree',
    { root: tree(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]) },
    tree(),
  ),
  direct: {
    solve: (list) => ({ expected: mirror(list) }),
    conclude: (answer, list) => conclude(answer as LevelOrder, list),
  },
} satisfies Definition<Args>;
