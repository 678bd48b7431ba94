import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { CAPITALS, DIGITS, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { palindromeTable, startsByLength } from '../../kit/palindromic-ranges.ts';
import { quoted } from '../../kit/subproblems.ts';

export type Args = [s: string];

export const MAX_LENGTH = 1000;
export const ALPHABET = LETTERS + CAPITALS + DIGITS;

function longestIn(s: string): string {
  const starts = startsByLength(s);
  const length = starts.findLastIndex((some) => some.length > 0);
  const [first] = starts[length];
  return s.slice(first, first + length);
}

export default {
  calling: functionCall('longestPalindrome', { s: text(ALPHABET, [1, MAX_LENGTH]) }, text()),
  severalAnswers: true,
  check(actual, expected, s) {
    if (typeof actual !== 'string') return 'The answer must be a string.';
    if (!s.includes(actual)) return `${quoted(actual)} is not a substring of s.`;
    const at = [...actual].findIndex((letter, i) => letter !== actual.at(-1 - i));
    if (at >= 0)
      return `${quoted(actual)} is not a palindrome: its "${actual[at]}" at index ${at} faces "${actual.at(-1 - at)}".`;
    const best = expected as string;
    if (actual.length < best.length)
      return `${quoted(actual)} has ${counted(actual.length, 'character')}, but the palindrome ${quoted(best)} has ${best.length}.`;
  },
  direct: {
    showsMethod: true,
    solve: (s) => ({ expected: longestIn(s) }),
    conclude(expected, s) {
      const best = expected as string;
      const first = s.indexOf(best);
      const last = first + best.length - 1;
      return {
        text: `${quoted(best)}, at index ${first}, is a palindrome of ${counted(best.length, 'character')}, and none is longer.`,
        marks: { s: { spans: [[first, last]] } },
        beside: palindromeTable(s, [[first, last]]),
      };
    },
  },
} satisfies Definition<Args>;
