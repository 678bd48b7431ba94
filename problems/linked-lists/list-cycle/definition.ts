import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { boolean, chain, int, loopIndex } from '../../../judge/problem/shapes/shape.ts';

export type Args = [head: number[], pos: number];

export const MAX_NODES = 10_000;
export const MAX_VALUE = 100_000;

function conclude(values: number[], pos: number): Conclusion {
  const last = values.length - 1;
  if (last < 0) return { text: 'A list with no nodes has no link to follow.' };
  if (pos < 0) {
    return {
      text: `After ${counted(values.length, 'node')}, the ${values[last]} at index ${last} links to null, so the walk ends.`,
      marks: { head: { marked: [last] } },
    };
  }
  const target = pos === last ? 'itself' : `the ${values[pos]} at index ${pos}`;
  return {
    text: `The ${values[last]} at index ${last} links back to ${target}, so the walk goes round a cycle of ${counted(values.length - pos, 'node')} for ever.`,
    marks: { head: { loop: pos, marked: [pos, last] } },
  };
}

export default {
  calling: functionCall(
    'hasCycle',
    { head: chain(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]), pos: loopIndex(MAX_NODES - 1) },
    boolean(),
  ),
  rules: [
    { text: '`pos` is -1, or the index of a node.', holds: (values, pos) => pos < values.length },
  ],
  // Dropping nodes that lead to the cycle moves its start.
  *smaller(values, pos) {
    for (const [start, count] of cuts(pos, 0)) yield [values.toSpliced(start, count), pos - count];
  },
  direct: {
    solve: (_values, pos) => ({ expected: pos >= 0 }),
    conclude: (_expected, values, pos) => conclude(values, pos),
  },
} satisfies Definition<Args>;
