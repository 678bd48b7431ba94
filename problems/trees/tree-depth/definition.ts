import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import type { LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { int, int32, tree } from '../../../judge/problem/shapes/shape.ts';
import { showValues, valuesOf, wayTo } from '../../kit/trees.ts';

export type Args = [root: LevelOrder];

export const MAX_NODES = 10_000;
export const MAX_VALUE = 100;

/** The last node in level order is on the lowest level. */
const longestWay = (list: LevelOrder): number[] => wayTo(list, valuesOf(list).length - 1);

function conclude(list: LevelOrder): Conclusion {
  const [trail, values] = [longestWay(list), valuesOf(list)];
  if (trail.length === 0) return { text: 'An empty tree has no nodes, so its depth is 0.' };
  const way = showValues(
    trail.map((place) => values[place]),
    ' → ',
  );
  return {
    text: `The way down ${way} has ${counted(trail.length, 'node')}, and no node lies lower than its end.`,
    marks: { root: { trail, current: trail.at(-1) } },
  };
}

export default {
  calling: functionCall(
    'maxDepth',
    { root: tree(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]) },
    int32(),
  ),
  direct: {
    solve: (list) => ({ expected: longestWay(list).length }),
    conclude: (_expected, list) => conclude(list),
  },
} satisfies Definition<Args>;
