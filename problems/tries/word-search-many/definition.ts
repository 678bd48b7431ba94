import { indices } from '../../../judge/base/sequences.ts';
import { clip, counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { character, grid, LETTERS, list, text } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrder } from '../../kit/any-order.ts';
import { neighbours } from '../../kit/grids.ts';
import { type Board, longestTrail, showTrail } from '../../kit/letter-boards.ts';
import { prefixesOf } from '../../kit/tries.ts';

export type Args = [board: Board, words: string[]];

export const MAX_SIDE = 12;
export const MAX_WORDS = 30_000;
export const MAX_LETTERS = 10;

function wordsOn(board: Board, words: string[]): string[] {
  const letters = board.flat();
  const around = letters.map((_, place) => neighbours(board, place));
  const prefixes = new Set(words.flatMap(prefixesOf));
  const spelt = new Set<string>();
  function extend(start: string, path: number[], places: number[]): void {
    spelt.add(start);
    for (const place of places) {
      const longer = start + letters[place];
      if (prefixes.has(longer) && !path.includes(place))
        extend(longer, [...path, place], around[place]);
    }
  }
  extend('', [], indices(letters.length));
  return words.filter((word) => spelt.has(word));
}

/** Traces the first word that is there, and says how far the first of the others gets. */
function conclude(found: string[], board: Board, words: string[]): Conclusion {
  const present = new Set(found);
  const absent = words.find((word) => !present.has(word));
  const trail = longestTrail(board, found[0] ?? absent);
  const sentences = [
    found.length === 0
      ? 'The board holds none of the words.'
      : `The board holds ${counted(found.length, 'word')}: ${clip(found.join(', '), 60)}. "${found[0]}" is at ${showTrail(board, trail)}.`,
  ];
  if (absent) {
    const dead = absent.slice(0, longestTrail(board, absent).length + 1);
    sentences.push(
      `No path spells "${dead}"${dead === absent ? '' : `, the start of "${absent}"`}.`,
    );
  }
  return {
    text: sentences.join(' '),
    marks: {
      board: { trail, marked: trail },
      words: { marked: indices(words.length).filter((at) => present.has(words[at])) },
    },
  };
}

export default {
  calling: functionCall(
    'findWords',
    {
      board: grid(character(LETTERS), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }),
      words: list(text(LETTERS, [1, MAX_LETTERS]), [1, MAX_WORDS], { distinct: true }),
    },
    list(text()),
  ),
  severalAnswers: true,
  check: (actual, expected) => inAnyOrder(actual, expected),
  direct: {
    solve: (board, words) => ({ expected: wordsOn(board, words) }),
    conclude: (found, board, words) => conclude(found as string[], board, words),
  },
} satisfies Definition<Args>;
