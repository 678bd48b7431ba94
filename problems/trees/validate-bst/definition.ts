import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { branchesOf, type LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { boolean, int, tree } from '../../../judge/problem/shapes/shape.ts';
import { disorderIn, inorderOf, rootOf, showDisorder, showValues, wayTo } from '../../kit/trees.ts';

export type Args = [root: LevelOrder];

export const MAX_NODES = 10_000;
export const MIN_VALUE = -(2 ** 31);
export const MAX_VALUE = 2 ** 31 - 1;

function conclude(list: LevelOrder): Conclusion {
  const nodes = branchesOf(list);
  if (nodes.length === 1) return { text: 'A lone node has nothing to be out of order with.' };
  const disorder = disorderIn(nodes[0]);
  if (!disorder) {
    const values = inorderOf(nodes[0]).map(({ val }) => val);
    return { text: `From left to right, the values rise strictly: ${showValues(values, ' < ')}.` };
  }
  const [ancestor, node] = [disorder.ancestor, disorder.node].map((one) => nodes.indexOf(one));
  const way = wayTo(list, node);
  return {
    text: `${showDisorder(disorder)}, but is not ${disorder.side === 'left' ? 'less' : 'greater'} than it.`,
    marks: { root: { trail: way.slice(way.indexOf(ancestor)), ringed: [ancestor], current: node } },
  };
}

export default {
  calling: functionCall(
    'isValidBST',
    { root: tree(int(MIN_VALUE, MAX_VALUE), [1, MAX_NODES]) },
    boolean(),
  ),
  direct: {
    solve: (list) => ({ expected: disorderIn(rootOf(list)) === undefined }),
    conclude: (_expected, list) => conclude(list),
  },
} satisfies Definition<Args>;
