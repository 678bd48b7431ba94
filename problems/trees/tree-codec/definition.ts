import { counted } from '../../../judge/base/text.ts';
import { roundTrip } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import {
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../judge/problem/shapes/level-order.ts';
import { int, tree } from '../../../judge/problem/shapes/shape.ts';
import { rootOf, showValues } from '../../kit/trees.ts';

export type Args = [root: LevelOrder];

export const MAX_NODES = 10_000;
export const MAX_VALUE = 1000;

function conclude(list: LevelOrder): Conclusion {
  const nodes = branchesOf(list);
  if (nodes.length === 0) return { text: 'The tree is empty, so null must come back.' };
  const slots = [nodes[0], ...nodes.flatMap(({ left, right }) => [left, right])];
  const written = showValues(
    slots.map((slot) => slot?.val ?? '#'),
    ' ',
  );
  return {
    text: `The same ${counted(nodes.length, 'node')} must come back, with no value or place changed. One text that says enough goes level by level, with # for a missing child: “${written}”.`,
  };
}

export default {
  calling: roundTrip(
    'serialize',
    { root: tree(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]) },
    { name: 'deserialize', param: 'data' },
  ),
  direct: {
    // A typed case may end in nulls, which an answer never does.
    solve: (list) => ({ expected: levelOrderOf(rootOf(list)) }),
    conclude: (_expected, list) => conclude(list),
  },
} satisfies Definition<Args>;
