import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { chain, int } from '../../../judge/problem/shapes/shape.ts';
import { findFall, listScene, sorted } from '../../kit/linked-lists.ts';

export type Args = [list1: number[], list2: number[]];

export const MAX_NODES = 50;
export const MAX_VALUE = 100;

const sortedChain = chain(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]);

function conclude(merged: number[], list1: number[], list2: number[]): Conclusion {
  if (merged.length === 0) return { text: 'Neither list has a node, so the answer is null.' };
  const marked = list1.map((value, at) => at + list2.filter((other) => other < value).length);
  return {
    text: `The answer has the ${counted(list1.length, 'node')} of list1 and the ${counted(list2.length, 'node')} of list2, and never falls on its way from ${merged[0]} to ${merged.at(-1)}.`,
    marks: { list1: { marked: [...list1.keys()] } },
    beside: { answer: listScene(merged, { marked }) },
  };
}

export default {
  calling: functionCall('mergeTwoLists', { list1: sortedChain, list2: sortedChain }, chain()),
  rules: [
    ruleOut<Args>(
      'The values never fall along either list.',
      (list1, list2) => findFall('list1', list1) ?? findFall('list2', list2),
    ),
  ],
  direct: {
    solve: (list1, list2) => ({ expected: sorted([...list1, ...list2]) }),
    conclude: (merged, list1, list2) => conclude(merged as number[], list1, list2),
  },
} satisfies Definition<Args>;
