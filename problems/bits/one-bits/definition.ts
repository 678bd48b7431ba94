import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int32, uint32 } from '../../../judge/problem/shapes/shape.ts';
import {
  bitsScene,
  countOnes,
  fewerBits,
  MAX_SIGNED,
  MAX_UNSIGNED,
  onesOf,
  roomFor,
} from '../../kit/bits.ts';

export type Args = [n: number];

function explain(n: number): Conclusion {
  const powers = onesOf(n).map((bit) => 2 ** bit);
  const parts = powers.length > 1 && powers.length <= 6 ? `, worth ${powers.join(' + ')}` : '';
  return {
    text: `${n} is ${n.toString(2)} in binary. It has ${counted(powers.length, 'bit')} set${parts}.`,
    beside: { n: bitsScene(n, roomFor(n)) },
  };
}

export default {
  calling: functionCall('hammingWeight', { n: uint32(0, MAX_UNSIGNED) }, int32()),
  promises: [{ text: '`n` is from 1 to 2³¹ − 1.', holds: (n) => n >= 1 && n <= MAX_SIGNED }],
  smaller: fewerBits,
  direct: {
    solve: (n) => ({ expected: countOnes(n) }),
    conclude: (_, n) => explain(n),
  },
} satisfies Definition<Args>;
