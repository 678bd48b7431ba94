import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { chain, int } from '../../../judge/problem/shapes/shape.ts';
import { listScene } from '../../kit/linked-lists.ts';

export type Args = [head: number[]];

export const MAX_NODES = 5000;
export const MAX_VALUE = 5000;

function conclude(values: number[]): string {
  if (values.length === 0) return 'A list with no nodes is null, and so is its reverse.';
  if (values.length === 1) return 'A lone node is its own reverse.';
  return `The reverse starts at the old tail, ${values.at(-1)}, and ends at the old head, ${values[0]}, whose next is now null.`;
}

export default {
  calling: functionCall(
    'reverseList',
    { head: chain(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]) },
    chain(),
  ),
  direct: {
    solve: (values) => ({ expected: values.toReversed() }),
    conclude: (reversed, values) => ({
      text: conclude(values),
      beside: { answer: listScene(reversed as number[]) },
    }),
  },
} satisfies Definition<Args>;
