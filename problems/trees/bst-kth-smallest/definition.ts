import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { smaller } from '../../../judge/problem/shapes/dispatch.ts';
import type { LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { int, int32, tree } from '../../../judge/problem/shapes/shape.ts';
import { findDisorder, SEARCH_TREE, showValues, valuesOf } from '../../kit/trees.ts';

export type Args = [root: LevelOrder, k: number];

export const MAX_NODES = 10_000;
export const MAX_VALUE = 10_000;

const shape = tree(int(0, MAX_VALUE), [1, MAX_NODES]);

const inOrder = (root: LevelOrder): number[] => valuesOf(root).sort((a, b) => a - b);

function conclude(answer: number, root: LevelOrder, k: number): Conclusion {
  const values = valuesOf(root);
  const marked = [...values.keys()].filter((place) => values[place] < answer);
  return {
    text:
      k === 1
        ? `${answer} is the leftmost node, so no value is less.`
        : `The tree has exactly ${counted(k - 1, 'value')} less than ${answer}: ${showValues(inOrder(root).slice(0, k - 1))}.`,
    marks: { root: { marked, current: values.indexOf(answer) } },
  };
}

export default {
  calling: functionCall('kthSmallest', { root: shape, k: int(1, MAX_NODES) }, int32()),
  rules: [
    ruleOut<Args>(SEARCH_TREE, findDisorder),
    { text: '`k` is at most the number of nodes.', holds: (root, k) => k <= valuesOf(root).length },
  ],
  // When smaller values go, `k` follows the answer to its new rank.
  *smaller(root, k) {
    const answer = inOrder(root)[k - 1];
    for (const cut of smaller(shape, root)) {
      const rank = inOrder(cut as LevelOrder).indexOf(answer) + 1;
      yield [cut as LevelOrder, rank || k];
    }
  },
  direct: {
    solve: (root, k) => ({ expected: inOrder(root)[k - 1] }),
    conclude: (answer, root, k) => conclude(answer as number, root, k),
  },
} satisfies Definition<Args>;
