import { sum } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { uint32 } from '../../../judge/problem/shapes/shape.ts';
import { binary, bitsScene, fewerBits, MAX_SIGNED, MAX_UNSIGNED, onesOf } from '../../kit/bits.ts';

export type Args = [n: number];

export const MAX_PROMISED = MAX_SIGNED - 1;

const inBytes = (value: number): string => binary(value).replace(/.{8}(?!$)/g, '$& ');

export default {
  calling: functionCall('reverseBits', { n: uint32(0, MAX_UNSIGNED) }, uint32()),
  promises: [
    { text: '`n` is even, and at most 2³¹ − 2.', holds: (n) => n % 2 === 0 && n <= MAX_PROMISED },
  ],
  smaller: fewerBits,
  direct: {
    solve: (n) => ({ expected: sum(onesOf(n).map((bit) => 2 ** (31 - bit))) }),
    conclude: (reversed, n) => ({
      text: `In 32 bits, ${n} is ${inBytes(n)}. Backwards that is ${inBytes(reversed as number)}, which is ${reversed}.`,
      beside: { n: bitsScene(n, 32), reversed: bitsScene(reversed as number, 32) },
    }),
  },
} satisfies Definition<Args>;
