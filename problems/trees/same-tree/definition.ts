import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import {
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { boolean, int, tree } from '../../../judge/problem/shapes/shape.ts';
import { differenceBelow, showChild, smallerTogether } from '../../kit/tree-pairs.ts';
import { rootOf } from '../../kit/trees.ts';

export type Args = [p: LevelOrder, q: LevelOrder];

export const MAX_NODES = 100;
export const MAX_VALUE = 10_000;

const value = int(-MAX_VALUE, MAX_VALUE);
const shape = tree(value, [0, MAX_NODES]);

/** A tree has only one level order without trailing nulls. */
const written = (list: LevelOrder): string => JSON.stringify(levelOrderOf(rootOf(list)));

function conclude(...lists: Args): Conclusion {
  const [p, q] = lists.map((list) => branchesOf(list));
  if (p.length + q.length === 0) return { text: 'Both trees are empty, so nothing differs.' };
  if (p[0]?.val !== q[0]?.val) {
    return {
      text: `The root is ${p[0]?.val ?? 'missing'} in p, but ${q[0]?.val ?? 'missing'} in q.`,
      marks: { p: { marked: p[0] ? [0] : [] }, q: { marked: q[0] ? [0] : [] } },
    };
  }
  const difference = differenceBelow(p[0], q[0]);
  if (!difference)
    return {
      text: `Each tree has ${counted(p.length, 'node')}, in the same places and with the same values.`,
    };
  const { parents, side } = difference;
  const [inP, inQ] = [p, q].map((nodes, at) => ({
    ringed: [nodes.indexOf(parents[at])],
    marked: parents[at][side] ? [nodes.indexOf(parents[at][side]!)] : [],
  }));
  return {
    text: `The ${side} child of the ringed ${parents[0].val} is ${showChild(parents[0], side)} in p, but ${showChild(parents[1], side)} in q.`,
    marks: { p: inP, q: inQ },
  };
}

export default {
  calling: functionCall('isSameTree', { p: shape, q: shape }, boolean()),
  *smaller(...lists) {
    const [p, q] = lists.map(rootOf);
    if (p && q)
      yield* smallerTogether([p, q], value.range, (): Args => [levelOrderOf(p), levelOrderOf(q)]);
  },
  direct: {
    solve: (p, q) => ({ expected: written(p) === written(q) }),
    conclude: (_expected, p, q) => conclude(p, q),
  },
} satisfies Definition<Args>;
