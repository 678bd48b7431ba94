import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import type { LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { int, int32, tree } from '../../../judge/problem/shapes/shape.ts';
import { parentsOf, showValues, valuesOf } from '../../kit/trees.ts';

export type Args = [root: LevelOrder];

export const MAX_NODES = 30_000;
export const MAX_VALUE = 1000;

/** A best path, as places in level order. `top` is the highest of them. */
export function bestPath(list: LevelOrder): { total: number; top: number; arms: number[][] } {
  const [values, parents] = [valuesOf(list), parentsOf(list)];
  // The best sum straight down from each node, and the children that add to it, the better first.
  const down = [...values];
  const helpful = values.map((): number[] => []);
  for (let place = values.length - 1; place >= 0; place--) {
    const [better] = helpful[place].sort((a, b) => down[b] - down[a]);
    if (better !== undefined) down[place] += down[better];
    if (place > 0 && down[place] > 0) helpful[parents[place]].unshift(place);
  }
  const totals = values.map((value, place) =>
    helpful[place].reduce((total, child) => total + down[child], value),
  );
  const top = totals.reduce((best, total, place) => (total > totals[best] ? place : best), 0);
  const arms = helpful[top].map((child) => {
    const arm = [child];
    for (let at = child; helpful[at].length > 0; at = helpful[at][0]) arm.push(helpful[at][0]);
    return arm;
  });
  return { total: totals[top], top, arms };
}

function conclude(list: LevelOrder): Conclusion {
  const { total, top, arms } = bestPath(list);
  const [first = [], second = []] = arms.toSorted((a, b) => a[0] - b[0]);
  const trail = [...first.toReversed(), top, ...second];
  const values = valuesOf(list);
  const path = showValues(
    trail.map((place) => values[place]),
    ' → ',
  );
  return {
    text:
      trail.length === 1
        ? `The node ${total} is a path by itself, and no other path has a greater sum.`
        : `The path ${path} adds up to ${total}, and no other has a greater sum.`,
    marks: { root: { trail, current: top } },
  };
}

export default {
  calling: functionCall(
    'maxPathSum',
    { root: tree(int(-MAX_VALUE, MAX_VALUE), [1, MAX_NODES]) },
    int32(),
  ),
  direct: {
    solve: (list) => ({ expected: bestPath(list).total }),
    conclude: (_expected, list) => conclude(list),
  },
} satisfies Definition<Args>;
