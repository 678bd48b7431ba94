import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import type { LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { towardsZero } from '../../../judge/problem/shapes/number.ts';
import { int, nodeOfTree, tree } from '../../../judge/problem/shapes/shape.ts';
import { findDisorder, relabel, SEARCH_TREE, valuesOf, wayTo } from '../../kit/trees.ts';

export type Args = [root: LevelOrder, p: number, q: number];

export const MAX_NODES = 100_000;
export const MAX_VALUE = 1e9;

const value = int(-MAX_VALUE, MAX_VALUE);

/** The places from the answer down to each node. It makes no use of the values’ order. */
export function waysDown(root: LevelOrder, p: number, q: number): number[][] {
  const values = valuesOf(root);
  const [toP, toQ] = [p, q].map((end) => wayTo(root, values.indexOf(end)));
  const fork = toP.findLastIndex((place, depth) => place === toQ[depth]);
  return [toP.slice(fork), toQ.slice(fork)];
}

function conclude(answer: number, root: LevelOrder, p: number, q: number): Conclusion {
  const [toP, toQ] = waysDown(root, p, q);
  const text =
    answer === p || answer === q
      ? `${answer === p ? q : p} lies below ${answer}, and no lower node has ${answer} in its subtree.`
      : `${Math.min(p, q)} lies in the left subtree of ${answer} and ${Math.max(p, q)} in the right, so no lower node has both.`;
  const trail = [...toP.toReversed(), ...toQ.slice(1)];
  return { text, marks: { root: { trail, current: toP[0], ringed: [trail[0], trail.at(-1)!] } } };
}

/** Values change in the tree and in `p` and `q` at once. */
function* renamings(root: LevelOrder, p: number, q: number): Generator<Args> {
  const renamed = (name: (old: number) => number): Args => [relabel(root, name), name(p), name(q)];
  const inOrder = valuesOf(root).sort((a, b) => a - b);
  if (inOrder.some((old) => Math.abs(old) > inOrder.length)) {
    const ranks = new Map(inOrder.map((old, at) => [old, at + 1]));
    yield renamed((old) => ranks.get(old)!);
  }
  for (const end of [p, q]) {
    for (const simpler of towardsZero(value.range, end))
      yield renamed((old) => (old === end ? simpler : old));
  }
}

export default {
  calling: functionCall(
    'lowestCommonAncestor',
    { root: tree(value, [2, MAX_NODES]), p: nodeOfTree(value), q: nodeOfTree(value) },
    nodeOfTree(),
  ),
  rules: [
    ruleOut<Args>(SEARCH_TREE, findDisorder),
    {
      text: '`p` and `q` are two different nodes of the tree, written as their values.',
      holds: (root, p, q) => p !== q && root.includes(p) && root.includes(q),
    },
  ],
  smaller: renamings,
  direct: {
    solve: (root, p, q) => ({ expected: valuesOf(root)[waysDown(root, p, q)[0][0]] }),
    conclude: (answer, ...args) => conclude(answer as number, ...args),
  },
} satisfies Definition<Args>;
