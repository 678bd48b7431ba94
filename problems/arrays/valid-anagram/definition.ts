import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { quoted, shortRow } from '../../kit/excerpts.ts';
import { placesOf, shortfall, sortedLetters } from '../../kit/tallies.ts';

export type Args = [s: string, t: string];

export const MAX_LENGTH = 50_000;

const word = text(LETTERS, [1, MAX_LENGTH]);

function conclude(s: string, t: string): Conclusion {
  const letter = (shortfall(s, t) ?? shortfall(t, s))?.letter;
  if (!letter) {
    const sorted = sortedLetters(s);
    return {
      text: `With their letters sorted, both are ${quoted(sorted)}.`,
      beside: { 'either, sorted': shortRow(sorted) },
    };
  }
  const [inS, inT] = [s, t].map((string) => placesOf(string, letter));
  return {
    text: `"${letter}" occurs ${counted(inS.length, 'time')} in s, but ${counted(inT.length, 'time')} in t.`,
    marks: { s: { marked: inS }, t: { marked: inT } },
  };
}

export default {
  calling: functionCall('isAnagram', { s: word, t: word }, boolean()),
  // Only a step that both strings take keeps the lengths equal, and an anagram one.
  *smaller(s, t) {
    const letters = [...new Set(s + t)];
    for (const letter of letters) yield [s.replaceAll(letter, ''), t.replaceAll(letter, '')];
    for (const letter of letters) yield [s.replace(letter, ''), t.replace(letter, '')];
    const unused = [...LETTERS].find((letter) => !letters.includes(letter)) ?? 'z';
    for (const letter of letters.filter((one) => one > unused))
      yield [s.replaceAll(letter, unused), t.replaceAll(letter, unused)];
  },
  direct: {
    showsMethod: true,
    solve: (s, t) => ({ expected: sortedLetters(s) === sortedLetters(t) }),
    conclude: (_expected, s, t) => conclude(s, t),
  },
} satisfies Definition<Args>;
