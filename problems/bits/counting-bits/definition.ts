import { times } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { pictureOf } from '../../../judge/problem/shapes/picture.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { bitsScene, countOnes, roomFor } from '../../kit/bits.ts';

export type Args = [n: number];

export const MAX_N = 100_000;

const answer = list(int32());

/** It speaks of the last item, since a reduced input ends with the first that is wrong. */
function explain(counts: number[], n: number): Conclusion {
  if (n === 0) return { text: 'The list has one item, for the number 0, which has no bit set.' };
  const half = n >> 1;
  return {
    text: `The list has ${counted(n + 1, 'item')}. The last is for ${n}, which is ${n.toString(2)} in binary and has ${counted(counts[n], 'bit')} set. That is the count for ${half}, plus the bit that halving drops: ${counts[half]} + ${n & 1}.`,
    beside: {
      [`n = ${n}`]: bitsScene(n, roomFor(n), [0]),
      [`n >> 1 = ${half}`]: bitsScene(half, roomFor(n)),
      answer: pictureOf(answer, counts, 'answer', { marked: [half, n], pointers: { n } }),
    },
  };
}

export default {
  calling: functionCall('countBits', { n: int(0, MAX_N) }, answer),
  direct: {
    showsMethod: true,
    solve: (n) => ({ expected: times(n + 1, countOnes), reached: n + 1 }),
    conclude: (counts, n) => explain(counts as number[], n),
  },
} satisfies Definition<Args>;
