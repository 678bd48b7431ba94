import { times } from '../../../judge/base/sequences.ts';
import { counted, numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { DIGITS, int32, text } from '../../../judge/problem/shapes/shape.ts';
import { listed, smallRow } from '../../kit/subproblems.ts';

export type Args = [s: string];

export const MAX_LENGTH = 100;

const CODES = times(26, (i) => String(i + 1));

/** Item `k` counts the ways to cut the first `k` digits. */
function waysByPrefix(s: string): number[] {
  const ways = [1];
  for (let end = 1; end <= s.length; end++) {
    const fitting = CODES.filter((code) => s.endsWith(code, end));
    ways.push(fitting.reduce((total, code) => total + ways[end - code.length], 0));
  }
  return ways;
}

const countWays = (s: string): number => waysByPrefix(s)[s.length];

function explain(s: string, ways: number[]): Conclusion {
  const stuck = ways.indexOf(0) - 1;
  if (stuck >= 0) {
    return {
      text: `The 0 at index ${stuck} is no code alone, and has no 1 or 2 just before it, so there is no way.`,
      marks: { s: { marked: [stuck] } },
    };
  }
  const cut = listed(s.match(/[12]0|./g)!, ' | ');
  const total = ways[s.length];
  if (total === 1) return { text: `The only way is ${cut}.` };
  const single = s.endsWith('0') ? 0 : ways[s.length - 1];
  const endings =
    single === 0 || single === total
      ? `All end in the code ${s.slice(single === 0 ? -2 : -1)}`
      : `The last code is ${s.slice(-1)} in ${numeral(single)} of them, and ${s.slice(-2)} in ${numeral(total - single)}`;
  return { text: `There are ${counted(total, 'way')}, such as ${cut}. ${endings}.` };
}

export default {
  calling: functionCall('numDecodings', { s: text(DIGITS, [1, MAX_LENGTH]) }, int32()),
  rules: [{ text: 'The answer is at most 2³¹ − 1.', holds: (s) => countWays(s) < 2 ** 31 }],
  direct: {
    showsMethod: true,
    solve: (s) => ({ expected: countWays(s) }),
    conclude(_expected, s) {
      const ways = waysByPrefix(s);
      return {
        ...explain(s, ways),
        beside: { 'ways up to each digit': smallRow(ways.slice(1), { marked: [s.length - 1] }) },
      };
    },
  },
} satisfies Definition<Args>;
