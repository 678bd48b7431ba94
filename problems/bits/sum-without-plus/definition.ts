import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { bitsScene } from '../../kit/bits.ts';

export type Args = [a: number, b: number];

export const MAX_VALUE = 1000;

/** Enough for any sum, and its sign. */
const BITS = 12;

const value = int(-MAX_VALUE, MAX_VALUE);

/** The columns that a carry comes into. */
export const carriesOf = (a: number, b: number): number => (a + b) ^ a ^ b;

function explain(a: number, b: number): Conclusion {
  const carries = carriesOf(a, b);
  const how =
    carries === 0
      ? 'No column carries, so the sum is a ^ b.'
      : 'Each bit of the sum is the XOR of the three bits above it.';
  const signs = Math.min(a, b) < 0 ? ' The 1s of a negative number go on to the left.' : '';
  return {
    text: `${a} + ${b < 0 ? `(${b})` : b} = ${a + b}. ${how}${signs}`,
    beside: {
      a: bitsScene(a, BITS),
      b: bitsScene(b, BITS),
      'carried in': bitsScene(carries, BITS),
      sum: bitsScene(a + b, BITS),
    },
  };
}

export default {
  calling: functionCall('getSum', { a: value, b: value }, int32()),
  // Some faults show only when the sum is 0, which shrinking one number alone would spoil.
  *smaller(a, b) {
    if (a !== 0 && b !== 0) yield [Math.trunc(a / 2) + 0, Math.trunc(b / 2) + 0];
  },
  direct: {
    showsMethod: true,
    solve: (a, b) => ({ expected: a + b }),
    conclude: (_, a, b) => explain(a, b),
  },
} satisfies Definition<Args>;
