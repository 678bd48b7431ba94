import { clip } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean, text } from '../../../judge/problem/shapes/shape.ts';

export type Args = [s: string];

export const MAX_LENGTH = 10_000;
export const PAIRS = ['()', '[]', '{}'];
export const BRACKETS = PAIRS.join('');

interface Reading {
  /** The indices of the brackets that have paired up. */
  pairs: number[][];
  open: number[];
  /** The first closing bracket that does not fit. Reading stops there. */
  stray?: number;
}

export function read(s: string): Reading {
  const pairs: number[][] = [];
  const open: number[] = [];
  for (let at = 0; at < s.length; at++) {
    if ('([{'.includes(s[at])) open.push(at);
    else if (open.length > 0 && PAIRS.includes(s[open.at(-1)!] + s[at]))
      pairs.push([open.pop()!, at]);
    else return { pairs, open, stray: at };
  }
  return { pairs, open };
}

function conclude(s: string): Conclusion {
  const { pairs, open, stray } = read(s);
  const top = open.at(-1);
  const show = (at: number): string => `"${s[at]}" at index ${at}`;
  const fault = (why: string, ...marked: number[]): Conclusion => ({
    text: `The ${why}.`,
    marks: { s: { marked } },
  });
  if (stray !== undefined) {
    return top === undefined
      ? fault(`${show(stray)} comes when no bracket is open`, stray)
      : fault(`${show(stray)} comes when the ${show(top)} must be closed first`, top, stray);
  }
  if (top !== undefined) return fault(`${show(top)} is never closed`, top);

  const spans: [number, number][] = [];
  pairs.sort(([a], [b]) => a - b);
  for (const [first, last] of pairs)
    if (first > (spans.at(-1)?.[1] ?? -1)) spans.push([first, last]);
  const listed = clip(pairs.map((pair) => pair.join(' with ')).join(', '), 80);
  return {
    text: `Each bracket has a partner of its kind, and no two pairs cross: index ${listed}.`,
    marks: { s: { spans } },
  };
}

export default {
  calling: functionCall('isValid', { s: text(BRACKETS, [1, MAX_LENGTH]) }, boolean()),
  // Changing one bracket of a pair would change the answer, so both go or change together.
  *smaller(s) {
    for (const [first, last] of read(s).pairs) {
      const [before, inside, after] = [
        s.slice(0, first),
        s.slice(first + 1, last),
        s.slice(last + 1),
      ];
      yield [before + inside + after];
      if (s[first] !== '(') yield [`${before}(${inside})${after}`];
    }
  },
  direct: {
    solve: (s) => ({ expected: 2 * read(s).pairs.length === s.length }),
    conclude: (_expected, s) => conclude(s),
  },
} satisfies Definition<Args>;
