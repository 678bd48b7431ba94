import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int32, PRINTABLE, text } from '../../../judge/problem/shapes/shape.ts';
import { quoted } from '../../kit/excerpts.ts';

export type Args = [s: string];

export const MAX_LENGTH = 50_000;

/** The first of the longest. Each start needs only to try to beat the best so far. */
export function longestUnique(s: string): string {
  const isUnique = (part: string) => new Set(part).size === part.length;
  let best = '';
  for (let start = 0; start + best.length < s.length;) {
    const longer = s.slice(start, start + best.length + 1);
    if (isUnique(longer)) best = longer;
    else start++;
  }
  return best;
}

function conclude(s: string): Conclusion {
  if (s === '') return { text: 'The string is empty.' };
  const best = longestUnique(s);
  const first = s.indexOf(best);
  const limit = best === s ? 'It is the whole string.' : 'Every longer substring has a repeat.';
  return {
    text: `${quoted(best)}, from index ${first}, has ${counted(best.length, 'character')} and no repeat. ${limit}`,
    marks: { s: { spans: [[first, first + best.length - 1, 'no repeat']] } },
  };
}

export default {
  calling: functionCall(
    'lengthOfLongestSubstring',
    { s: text(PRINTABLE, [0, MAX_LENGTH]) },
    int32(),
  ),
  // The copies of a character must change together to stay copies.
  *smaller(s) {
    const unused = [...PRINTABLE].findIndex((char) => !s.includes(char));
    for (const char of new Set(s)) {
      yield [s.replaceAll(char, '')];
      if (unused >= 0 && unused < PRINTABLE.indexOf(char))
        yield [s.split(char).join(PRINTABLE[unused])];
    }
  },
  direct: {
    solve: (s) => ({ expected: longestUnique(s).length }),
    conclude: (_length, s) => conclude(s),
  },
} satisfies Definition<Args>;
