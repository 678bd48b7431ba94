import { indices } from '../../../judge/base/sequences.ts';
import { inPlaceCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { chain, int } from '../../../judge/problem/shapes/shape.ts';
import { listScene } from '../../kit/linked-lists.ts';

export type Args = [head: number[]];

export const MAX_NODES = 50_000;
export const MAX_VALUE = 1000;

const reorder = (values: number[]): number[] =>
  values.map((_, at) => values[at % 2 === 0 ? at / 2 : values.length - (at + 1) / 2]);

function conclude(answer: number[], values: number[]): Conclusion {
  if (values.length <= 2) return { text: 'A list of one or two nodes is in that order already.' };
  const front = Math.ceil(values.length / 2);
  const places = indices(values.length);
  return {
    text: `The back half goes, last node first, into the gaps of the front half. So ${values[0]} is followed by the old tail, ${values.at(-1)}, and the list now ends at ${answer.at(-1)}, from the middle.`,
    marks: { head: { marked: places.slice(front) } },
    beside: { afterwards: listScene(answer, { marked: places.filter((at) => at % 2 === 1) }) },
  };
}

export default {
  calling: inPlaceCall('reorderList', { head: chain(int(1, MAX_VALUE), [1, MAX_NODES]) }),
  direct: {
    solve: (values) => ({ expected: reorder(values) }),
    conclude: (answer, values) => conclude(answer as number[], values),
  },
} satisfies Definition<Args>;
