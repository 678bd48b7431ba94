import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { boolean, int, tree } from '../../../judge/problem/shapes/shape.ts';
import { differenceBelow, showChild, smallerTogether } from '../../kit/tree-pairs.ts';
import { preorderOf } from '../../kit/trees.ts';

export type Args = [root: LevelOrder, subRoot: LevelOrder];

export const MAX_NODES = 2000;
export const MAX_SUB_NODES = 1000;
export const MAX_VALUE = 10_000;

const value = int(-MAX_VALUE, MAX_VALUE);

/** `tops` are the nodes at which a match could start. */
function survey(root: LevelOrder, subRoot: LevelOrder) {
  const [nodes, [wanted]] = [branchesOf(root), branchesOf(subRoot)];
  return { nodes, wanted, tops: nodes.filter(({ val }) => val === wanted.val) };
}

const matchAmong = (tops: Branch[], wanted: Branch): Branch | undefined =>
  tops.find((top) => !differenceBelow(top, wanted));

function conclude(...args: Args): Conclusion {
  const { nodes, wanted, tops } = survey(...args);
  const placesOf = (some: Branch[]) => some.map((node) => nodes.indexOf(node));
  if (tops.length === 0)
    return { text: `No node of root holds ${wanted.val}, the value at the top of subRoot.` };
  const match = matchAmong(tops, wanted);
  if (match) {
    const marked = placesOf(preorderOf(match));
    return {
      text: `The subtree of ${counted(marked.length, 'node')} at the ringed ${match.val} equals subRoot, down to its leaves.`,
      marks: { root: { ringed: [marked[0]], current: marked[0], marked } },
    };
  }
  const { parents, side } = differenceBelow(tops[0], wanted)!;
  const lead =
    tops.length === 1
      ? `Only one node of root holds ${wanted.val}. In its subtree`
      : `${counted(tops.length, 'node')} of root hold ${wanted.val}, and none starts a match. In the subtree of the first`;
  return {
    text: `${lead}, the ${side} child of the highlighted ${parents[0].val} is ${showChild(parents[0], side)}, but in subRoot it is ${showChild(parents[1], side)}.`,
    marks: { root: { ringed: placesOf(tops), current: nodes.indexOf(parents[0]) } },
  };
}

export default {
  calling: functionCall(
    'isSubtree',
    { root: tree(value, [1, MAX_NODES]), subRoot: tree(value, [1, MAX_SUB_NODES]) },
    boolean(),
  ),
  // A match, or a near one, survives only if both trees lose the same part.
  *smaller(...args) {
    const { nodes, wanted, tops } = survey(...args);
    const read = (): Args => [levelOrderOf(nodes[0]), levelOrderOf(wanted)];
    for (const top of tops) yield* smallerTogether([top, wanted], value.range, read);
  },
  direct: {
    solve(...args) {
      const { wanted, tops } = survey(...args);
      return { expected: matchAmong(tops, wanted) !== undefined };
    },
    conclude: (_expected, ...args) => conclude(...args),
  },
} satisfies Definition<Args>;
