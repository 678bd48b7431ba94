import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { chain, int } from '../../../judge/problem/shapes/shape.ts';
import { listScene } from '../../kit/linked-lists.ts';

export type Args = [head: number[], n: number];

export const MAX_NODES = 30;
export const MAX_VALUE = 100;

function conclude(answer: number[], values: number[], n: number): Conclusion {
  const at = values.length - n;
  const onward = values[at + 1] ?? 'null';
  const relink =
    at === 0
      ? `It was the head, so the head is now ${onward}.`
      : `The ${values[at - 1]} before it now links to ${onward}.`;
  return {
    text: `In a list of ${counted(values.length, 'node')}, number ${n} from the end is the ${values[at]} at index ${at}. ${relink}`,
    marks: { head: { marked: [at], spans: [[at, values.length - 1, `n = ${n}`]] } },
    beside: { answer: listScene(answer) },
  };
}

export default {
  calling: functionCall(
    'removeNthFromEnd',
    { head: chain(int(0, MAX_VALUE), [1, MAX_NODES]), n: int(1, MAX_NODES) },
    chain(),
  ),
  rules: [
    { text: '`n` is at most the number of nodes.', holds: (values, n) => n <= values.length },
  ],
  // The same node stays the target when one after it goes.
  *smaller(values, n) {
    for (let after = 1; after < n; after++) yield [values.toSpliced(-after, 1), n - 1];
  },
  direct: {
    solve: (values, n) => ({ expected: values.toSpliced(-n, 1) }),
    conclude: (answer, values, n) => conclude(answer as number[], values, n),
  },
} satisfies Definition<Args>;
