import type { Json } from '../../../judge/base/json.ts';
import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { CAPITALS, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { quoted } from '../../kit/excerpts.ts';
import { placesOf, type Shortfall, shortfall, tally } from '../../kit/tallies.ts';

export type Args = [s: string, t: string];

export const MAX_LENGTH = 100_000;
export const ALPHABET = LETTERS + CAPITALS;

const word = text(ALPHABET, [1, MAX_LENGTH]);

/** From each start, a window must reach the last copy that it needs of every letter. */
function lengthsFromEachStart(s: string, t: string): number[] {
  const lengths = indices(s.length).fill(0);
  for (const [letter, needs] of tally(t)) {
    const places = placesOf(s, letter);
    let passed = 0;
    for (let start = 0; start < s.length; start++) {
      const last = places[passed + needs - 1] ?? Infinity;
      lengths[start] = Math.max(lengths[start], last - start + 1);
      if (s[start] === letter) passed++;
    }
  }
  return lengths;
}

function shortestWindows(s: string, t: string): { starts: number[]; length: number } {
  const lengths = lengthsFromEachStart(s, t);
  const length = lengths.reduce((a, b) => Math.min(a, b));
  return { starts: length === Infinity ? [] : placesOf(lengths, length), length };
}

function shortestWindow(s: string, t: string): string {
  const { starts, length } = shortestWindows(s, t);
  return starts.length > 0 ? s.slice(starts[0], starts[0] + length) : '';
}

const showShortfall = ({ letter, has, needs }: Shortfall): string =>
  `has "${letter}" ${counted(has, 'time')}, but t has it ${counted(needs, 'time')}`;

function whyWrong(actual: Json, best: string, s: string, t: string): string | undefined {
  if (typeof actual !== 'string') return 'The answer must be a string.';
  if (actual === '') return best ? `There is a window that covers t: ${quoted(best)}.` : undefined;
  if (!s.includes(actual)) return `${quoted(actual)} is not a substring of s.`;
  const lack = shortfall(actual, t);
  if (lack) return `${quoted(actual)} ${showShortfall(lack)}.`;
  if (actual.length > best.length)
    return `Your window covers t with ${actual.length} letters, but ${quoted(best)} does it with ${best.length}.`;
}

function conclude(best: string, s: string, t: string): Conclusion {
  const lack = shortfall(s, t);
  if (lack) {
    const [inS, inT] = [s, t].map((string) => ({ marked: placesOf(string, lack.letter) }));
    return {
      text: `No window covers t: the whole of s ${showShortfall(lack)}.`,
      marks: { s: inS, t: inT },
    };
  }
  const first = s.indexOf(best);
  const marked = [...tally(t)].flatMap(([letter, needs]) =>
    placesOf(best, letter)
      .slice(0, needs)
      .map((at) => first + at),
  );
  return {
    text: `${quoted(best)}, from index ${first}, covers t with ${counted(best.length, 'letter')}. No shorter window does.`,
    marks: { s: { marked, spans: [[first, first + best.length - 1, 'window']] } },
  };
}

export default {
  calling: functionCall('minWindow', { s: word, t: word }, text()),
  promises: [
    {
      text: 'No two windows tie for the shortest that covers `t`.',
      holds: (s, t) => shortestWindows(s, t).starts.length <= 1,
    },
  ],
  // A letter that `t` needs cannot leave `s`, or change there, unless it does so in `t` too.
  *smaller(s, t) {
    const letters = [...new Set(s + t)];
    for (const letter of letters) yield [s.replaceAll(letter, ''), t.replaceAll(letter, '')];
    for (const letter of new Set(t)) yield [s.replace(letter, ''), t.replace(letter, '')];
    const unused = [...ALPHABET].findIndex((letter) => !letters.includes(letter));
    for (const letter of letters.filter((one) => unused >= 0 && unused < ALPHABET.indexOf(one)))
      yield [s.replaceAll(letter, ALPHABET[unused]), t.replaceAll(letter, ALPHABET[unused])];
  },
  impossible: '',
  severalAnswers: true,
  check: (actual, best, s, t) => whyWrong(actual, best as string, s, t),
  direct: {
    solve: (s, t) => ({ expected: shortestWindow(s, t) }),
    conclude: (best, s, t) => conclude(best as string, s, t),
  },
} satisfies Definition<Args>;
