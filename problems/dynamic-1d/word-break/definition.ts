import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean, LETTERS, list, text } from '../../../judge/problem/shapes/shape.ts';
import { listed, quoted, smallRow } from '../../kit/subproblems.ts';

export type Args = [s: string, wordDict: string[]];

export const MAX_LENGTH = 300;
export const MAX_WORDS = 1000;
export const MAX_WORD = 20;

/** For each length of prefix that can be cut, the last word of one such cut. */
export function lastWords(s: string, words: string[]): Map<number, string> {
  const last = new Map([[0, '']]);
  for (let at = 0; at < s.length; at++) {
    if (!last.has(at)) continue;
    for (const word of words) {
      if (s.startsWith(word, at) && !last.has(at + word.length)) last.set(at + word.length, word);
    }
  }
  return last;
}

function explain(s: string, words: string[], last: Map<number, string>): Conclusion {
  const reach = Math.max(...last.keys());
  if (reach === 0) return { text: `No listed word fits at the start of ${quoted(s)}.` };
  const spans: [number, number][] = [];
  for (let end = reach; end > 0; end = spans[0][0]) {
    spans.unshift([end - last.get(end)!.length, end - 1]);
  }
  const pieces = spans.map(([from, to]) => s.slice(from, to + 1));
  const cut = listed(pieces, ' | ');
  return {
    text:
      reach === s.length
        ? `Listed words make up the whole string: ${cut}.`
        : `No cut gets further than ${cut}, and no listed word fits at the start of the rest, ${quoted(s.slice(reach))}.`,
    marks: {
      s: { spans },
      wordDict: { marked: [...new Set(pieces)].map((word) => words.indexOf(word)) },
    },
  };
}

export default {
  calling: functionCall(
    'wordBreak',
    {
      s: text(LETTERS, [1, MAX_LENGTH]),
      wordDict: list(text(LETTERS, [1, MAX_WORD]), [1, MAX_WORDS], { distinct: true }),
    },
    boolean(),
  ),
  // A cut survives only if the string and the words lose the same letters.
  *smaller(s, words) {
    const without = (gone: string, kept: string): Args => [
      s.replaceAll(gone, kept),
      [...new Set(words.map((word) => word.replaceAll(gone, kept)))].filter(Boolean),
    ];
    for (const letter of new Set(s)) yield without(letter, '');
    for (const word of words.filter((one) => s.includes(one))) {
      yield [s.replace(word, ''), words];
      if (word.length > 1) yield without(word, word.slice(1));
    }
  },
  direct: {
    showsMethod: true,
    solve: (s, words) => ({ expected: lastWords(s, words).has(s.length) }),
    conclude(_expected, s, words) {
      const last = lastWords(s, words);
      const table = [...s].map((_, at) => (last.has(at + 1) ? '✓' : '·'));
      return { ...explain(s, words, last), beside: { 'a cut can end here': smallRow(table) } };
    },
  },
} satisfies Definition<Args>;
