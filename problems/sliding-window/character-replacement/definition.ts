import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { CAPITALS, int, int32, text } from '../../../judge/problem/shapes/shape.ts';
import { quoted } from '../../kit/excerpts.ts';
import { tally } from '../../kit/tallies.ts';

export type Args = [s: string, k: number];

export const MAX_LENGTH = 100_000;

interface Run {
  letter: string;
  first: number;
  length: number;
}

/** A longest run of a letter lies between two other letters, or ends, with `k` more between them. */
export function bestRun(s: string, k: number): Run {
  const places = indices(s.length);
  let best: Run = { letter: s[0], first: 0, length: 0 };
  // The commonest go first, so that a run of the whole string takes the fewest changes.
  for (const [letter] of [...tally(s)].sort((a, b) => b[1] - a[1])) {
    const others = [-1, ...places.filter((at) => s[at] !== letter)];
    others.forEach((before, rank) => {
      const length = (others[rank + k + 1] ?? s.length) - before - 1;
      if (length > best.length) best = { letter, first: before + 1, length };
    });
  }
  return best;
}

function conclude(s: string, k: number): Conclusion {
  const { letter, first, length } = bestRun(s, k);
  const marked = indices(length)
    .map((i) => first + i)
    .filter((at) => s[at] !== letter);
  const limit =
    length === s.length ? 'It is the whole string.' : `Every longer stretch needs more than ${k}.`;
  return {
    text: `${quoted(s.slice(first, first + length))}, from index ${first}, needs ${counted(marked.length, 'change')} to be a run of ${letter} of length ${length}. ${limit}`,
    marks: { s: { marked, spans: [[first, first + length - 1, `all ${letter}`]] } },
  };
}

export default {
  calling: functionCall(
    'characterReplacement',
    { s: text(CAPITALS, [1, MAX_LENGTH]), k: int(0, MAX_LENGTH) },
    int32(),
  ),
  rules: [{ text: '`k` is at most the length of `s`.', holds: (s, k) => k <= s.length }],
  *smaller(s, k) {
    // Letters go together with the changes that were spent on them.
    for (const [from, count] of cuts(s.length, 1))
      yield [s.slice(0, from) + s.slice(from + count), Math.max(0, k - count)];
    const unused = [...CAPITALS].find((letter) => !s.includes(letter)) ?? 'Z';
    for (const letter of new Set(s)) if (letter > unused) yield [s.replaceAll(letter, unused), k];
  },
  direct: {
    solve: (s, k) => ({ expected: bestRun(s, k).length }),
    conclude: (_length, s, k) => conclude(s, k),
  },
} satisfies Definition<Args>;
