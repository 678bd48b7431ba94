import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { chain, int, list } from '../../../judge/problem/shapes/shape.ts';
import { findFall, listScene, sorted } from '../../kit/linked-lists.ts';

export type Args = [lists: number[][]];

export const MAX_LISTS = 10_000;
export const MAX_LENGTH = 500;
export const MAX_NODES = 10_000;
export const MAX_VALUE = 10_000;

function conclude(merged: number[], lists: number[][]): Conclusion {
  if (lists.length === 0) return { text: 'There are no lists, so the answer is null.' };
  if (merged.length === 0) return { text: 'No list has a node, so the answer is null.' };
  const [least, most] = [merged[0], merged.at(-1)];
  const first = lists.findIndex((values) => values[0] === least);
  const last = lists.findLastIndex((values) => values.at(-1) === most);
  return {
    text: `The lists hold ${counted(merged.length, 'node')} in all. In order, they run from ${least}, the head of lists[${first}], to ${most}, the tail of lists[${last}].`,
    beside: { answer: listScene(merged, { marked: [0, merged.length - 1] }) },
  };
}

export default {
  calling: functionCall(
    'mergeKLists',
    { lists: list(chain(int(-MAX_VALUE, MAX_VALUE), [0, MAX_LENGTH]), [0, MAX_LISTS]) },
    chain(),
  ),
  rules: [
    ruleOut<Args>('The values never fall along any list.', (lists) =>
      lists.map((values, at) => findFall(`lists[${at}]`, values)).find(Boolean),
    ),
    {
      text: `The lists have at most ${numeral(MAX_NODES)} nodes in all.`,
      holds: (lists) => lists.flat().length <= MAX_NODES,
    },
  ],
  direct: {
    solve: (lists) => ({ expected: sorted(lists.flat()) }),
    conclude: (merged, lists) => conclude(merged as number[], lists),
  },
} satisfies Definition<Args>;
