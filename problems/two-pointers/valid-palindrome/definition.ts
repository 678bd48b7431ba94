import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { boolean, PRINTABLE, text } from '../../../judge/problem/shapes/shape.ts';
import { quoted } from '../../kit/excerpts.ts';

export type Args = [s: string];

export const MAX_LENGTH = 200_000;

export const counts = (char: string): boolean => /[a-zA-Z0-9]/.test(char);

const placesThatCount = (s: string): number[] => indices(s.length).filter((at) => counts(s[at]));

/** The outermost two places that mirror each other and differ. */
export function findMismatch(s: string): number[] | undefined {
  const places = placesThatCount(s);
  const lower = s.toLowerCase();
  const rank = places.findIndex((at, i) => lower[at] !== lower[places.at(-1 - i)!]);
  return rank < 0 ? undefined : [places[rank], places.at(-1 - rank)!];
}

function conclude(s: string): Conclusion {
  const places = placesThatCount(s);
  if (places.length === 0) return { text: 'There is no letter or digit, so nothing can differ.' };
  const cleaned = quoted(places.map((at) => s[at].toLowerCase()).join(''));
  const mismatch = findMismatch(s);
  if (!mismatch) {
    return {
      text: `Its letters and digits spell ${cleaned} from either end.`,
      marks: { s: { marked: places } },
    };
  }
  const [left, right] = mismatch;
  const rank = places.indexOf(left);
  const lead = rank === 0 ? 'At the very ends' : `After ${counted(rank, 'matching pair')}`;
  return {
    text: `Its letters and digits spell ${cleaned}. ${lead}, "${s[left]}" at index ${left} faces "${s[right]}" at index ${right}.`,
    marks: { s: { marked: mismatch, pointers: { left, right } } },
  };
}

export default {
  calling: functionCall('isPalindrome', { s: text(PRINTABLE, [1, MAX_LENGTH]) }, boolean()),
  // A palindrome stays one only if both sides lose the same letters.
  *smaller(s) {
    const places = placesThatCount(s);
    for (const [from, count] of cuts(places.length >> 1, 0)) {
      const gone = new Set(
        indices(count).flatMap((i) => [places[from + i], places.at(-1 - from - i)]),
      );
      yield [[...s].filter((_, at) => !gone.has(at)).join('')];
    }
  },
  direct: {
    solve: (s) => ({ expected: findMismatch(s) === undefined }),
    conclude: (_expected, s) => conclude(s),
  },
} satisfies Definition<Args>;
