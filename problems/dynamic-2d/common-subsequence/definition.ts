import { times } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int32, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { headedGrid, isSmallGrid, type Place, quoted } from '../../kit/subproblems.ts';

export type Args = [text1: string, text2: string];

export const MAX_LENGTH = 1000;

/** The answer for each pair of prefixes, by their lengths. It tries all three options everywhere. */
function sharedLengths(a: string, b: string): number[][] {
  const table = times(a.length + 1, () => Array<number>(b.length + 1).fill(0));
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      const paired = table[i][j] + (a[i] === b[j] ? 1 : 0);
      table[i + 1][j + 1] = Math.max(paired, table[i][j + 1], table[i + 1][j]);
    }
  }
  return table;
}

/** The indices in both strings of each letter of one longest subsequence. */
function traceBack(a: string, b: string, table: number[][]): Place[] {
  const pairs: Place[] = [];
  let [i, j] = [a.length, b.length];
  while (table[i][j] > 0) {
    if (table[i - 1][j] === table[i][j]) i--;
    else if (table[i][j - 1] === table[i][j]) j--;
    else pairs.unshift([--i, --j]);
  }
  return pairs;
}

const word = text(LETTERS, [1, MAX_LENGTH]);

export default {
  calling: functionCall('longestCommonSubsequence', { text1: word, text2: word }, int32()),
  // Dropping or renaming a letter in one string alone would undo its matches.
  *smaller(a, b) {
    const used = [...new Set(a + b)];
    for (const letter of used) yield [a.replaceAll(letter, ''), b.replaceAll(letter, '')];
    yield [a.slice(1), b.slice(1)];
    yield [a.slice(0, -1), b.slice(0, -1)];
    const rename = (s: string) => [...s].map((letter) => LETTERS[used.indexOf(letter)]).join('');
    if (rename(a + b) !== a + b) yield [rename(a), rename(b)];
  },
  direct: {
    showsMethod: true,
    solve: (a, b) => ({ expected: sharedLengths(a, b)[a.length][b.length] }),
    conclude(_expected, a, b) {
      const table = sharedLengths(a, b);
      const pairs = traceBack(a, b, table);
      if (pairs.length === 0) return { text: 'The two strings have no letter in common.' };
      const shared = pairs.map(([i]) => a[i]).join('');
      return {
        text: `Both strings hold ${quoted(shared)}, which has ${counted(shared.length, 'letter')}, and they share no longer subsequence.`,
        marks: {
          text1: { marked: pairs.map(([i]) => i) },
          text2: { marked: pairs.map(([, j]) => j) },
        },
        beside: {
          'longest for each pair of prefixes': isSmallGrid(a.length, b.length)
            ? headedGrid(
                a,
                b,
                table.slice(1).map((row) => row.slice(1)),
                pairs,
              )
            : undefined,
        },
      };
    },
  },
} satisfies Definition<Args>;
