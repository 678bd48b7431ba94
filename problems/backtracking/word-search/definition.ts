import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import {
  boolean,
  CAPITALS,
  character,
  grid,
  LETTERS,
  text,
} from '../../../judge/problem/shapes/shape.ts';
import { type Board, longestTrail, showTrail } from '../../kit/letter-boards.ts';
import { mapGrid } from '../../kit/mazes.ts';

export type Args = [board: Board, word: string];

export const MAX_SIDE = 6;
export const MAX_LETTERS = 15;
export const ALPHABET = LETTERS + CAPITALS;

function conclude(board: Board, word: string): Conclusion {
  const trail = longestTrail(board, word);
  const { length } = trail;
  if (length === 0) return { text: `No cell holds the first letter, "${word[0]}".` };
  return {
    text:
      length === word.length
        ? `The path ${showTrail(board, trail)} spells "${word}".`
        : `No path gets further than "${word.slice(0, length)}", as at ${showTrail(board, trail)}: none that spells it ends beside an unused "${word[length]}".`,
    marks: { board: { trail, marked: trail }, word: { spans: [[0, length - 1, 'traced']] } },
  };
}

export default {
  calling: functionCall(
    'exist',
    {
      board: grid(character(ALPHABET), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }),
      word: text(ALPHABET, [1, MAX_LETTERS]),
    },
    boolean(),
  ),
  // A letter can be renamed only on the board and in the word at once.
  *smaller(board, word) {
    const used = [...new Set([...word, ...board.flat()])];
    const renamed = (letter: string): string => ALPHABET[used.indexOf(letter)];
    yield [mapGrid(board, renamed), [...word].map(renamed).join('')];
  },
  direct: {
    solve: (board, word) => ({ expected: longestTrail(board, word).length === word.length }),
    conclude: (_expected, board, word) => conclude(board, word),
  },
} satisfies Definition<Args>;
