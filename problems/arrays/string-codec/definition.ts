import { counted } from '../../../judge/base/text.ts';
import { roundTrip } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { BYTES, list, text } from '../../../judge/problem/shapes/shape.ts';
import { listed, quoted } from '../../kit/excerpts.ts';

export type Args = [strs: string[]];

export const MAX_STRINGS = 200;
export const MAX_LENGTH = 200;

function conclude(strs: string[]): Conclusion {
  const lengths = `${strs.length === 1 ? 'length' : 'lengths'} ${listed(strs.map((word) => word.length))}`;
  const encoded = strs.map((word) => `${word.length}#${word}`).join('');
  return {
    text: `The list must come back as it went in: ${counted(strs.length, 'string')}, of ${lengths}. One text that loses nothing is ${quoted(encoded)}.`,
  };
}

export default {
  calling: roundTrip(
    'encode',
    { strs: list(text(BYTES, [0, MAX_LENGTH]), [1, MAX_STRINGS]) },
    { name: 'decode', param: 's' },
  ),
  direct: {
    solve: (strs) => ({ expected: strs }),
    conclude: (_expected, strs) => conclude(strs),
  },
} satisfies Definition<Args>;
