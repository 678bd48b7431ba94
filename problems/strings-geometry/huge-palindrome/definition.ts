import { quoted } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  counted,
  layoutOf,
  LETTERS,
  numeral,
  stdioDefinition,
  text,
} from '../../kit/index.ts';
import { startsOf } from '../../kit/matching.ts';
import { misplaced, surplus, tokensOf } from '../../kit/printed.ts';

export interface Input {
  s: string;
}

export const MOST = 1_000_000;

export const layout = layoutOf('s', { s: text(LETTERS, [1, MOST]) });

/** The first of the longest, by Manacher's algorithm: once for odd lengths, and once for even. */
function longestIn(s: string): { start: number; length: number } {
  let best = { start: 0, length: 1 };
  for (const gap of [0, 1]) {
    // The centre is `at` and `at + gap`. An arm counts its letter of the centre.
    const arms = new Int32Array(s.length);
    for (let at = 0, left = 0, right = -1; at < s.length; at++) {
      const room = right - at - gap + 1;
      let arm = room > 0 ? Math.min(room, arms[left + right - at - gap]) : 0;
      while (arm <= at && s[at - arm] === s[at + gap + arm]) arm++;
      arms[at] = arm;
      const [first, last] = [at - arm + 1, at + gap + arm - 1];
      if (last > right) [left, right] = [first, last];
      if (last - first + 1 > best.length) best = { start: first, length: last - first + 1 };
    }
  }
  return best;
}

function solveSlowly({ s }: Input): [string] | undefined {
  if (s.length > 50) return undefined;
  for (let length = s.length; ; length--) {
    for (let start = 0; start + length <= s.length; start++) {
      const stretch = s.slice(start, start + length);
      if (stretch === [...stretch].reverse().join('')) return [stretch];
    }
  }
}

function check(output: string, answer: string, { s }: Input): string | undefined {
  const [mine, extra] = tokensOf(output);
  if (mine === undefined || !/^[a-z]+$/.test(mine)) return misplaced(mine, 'a stretch of letters');
  if (extra !== undefined) return surplus(extra, 'one stretch');
  const at = mine.split('').findIndex((letter, i) => letter !== mine.at(-1 - i));
  if (at >= 0)
    return `${quoted(mine)} is no palindrome: its letter ${numeral(at + 1)} is ${mine[at]}, and its letter ${numeral(mine.length - at)} is ${mine.at(-1 - at)}.`;
  if (startsOf(s, mine).length === 0) return `${quoted(mine)} does not occur in s.`;
  const best = answer.trim();
  if (mine.length < best.length)
    return `${quoted(mine)} has ${counted(mine.length, 'letter')}, but ${quoted(best)} has ${numeral(best.length)}.`;
}

function conclude({ s }: Input): Conclusion {
  const { start, length } = longestIn(s);
  return {
    text:
      length === 1
        ? 'No letter equals one of the next two, so no palindrome is longer than a single letter.'
        : `Positions ${numeral(start + 1)} to ${numeral(start + length)} hold ${quoted(s.slice(start, start + length))}, a palindrome of ${counted(length, 'letter')}. None is longer.`,
    marks: { s: { spans: [[start, start + length - 1, String(length)]] } },
  };
}

export default stdioDefinition<Input>({
  layout,
  severalAnswers: true,
  solve({ s }) {
    const { start, length } = longestIn(s);
    return [s.slice(start, start + length)];
  },
  solveSlowly,
  check,
  conclude,
});
