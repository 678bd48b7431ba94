import { sum } from '../../../judge/base/sequences.ts';
import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int32, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { palindromeTable, startsByLength } from '../../kit/palindromic-ranges.ts';
import { listed } from '../../kit/subproblems.ts';

export type Args = [s: string];

export const MAX_LENGTH = 1000;

/** How many palindromes there are of length 1, 2 and so on. */
const tally = (s: string): number[] =>
  startsByLength(s)
    .slice(1)
    .map((starts) => starts.length);

export default {
  calling: functionCall('countSubstrings', { s: text(LETTERS, [1, MAX_LENGTH]) }, int32()),
  direct: {
    showsMethod: true,
    solve: (s) => ({ expected: sum(tally(s)) }),
    conclude(expected, s) {
      const parts = tally(s).flatMap((count, i) =>
        count > 0 ? `${numeral(count)} of length ${i + 1}` : [],
      );
      return {
        text: `The string holds ${counted(expected as number, 'palindrome')}: ${listed(parts)}.`,
        beside: palindromeTable(s),
      };
    },
  },
} satisfies Definition<Args>;
