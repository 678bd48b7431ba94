import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  anyBoard,
  type Board,
  boardOf,
  longestTrail,
  temptingWord,
  wordOn,
} from '../../kit/letter-boards.ts';
import { fillGrid, fourTurns } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { ALPHABET, type Args, MAX_LETTERS, MAX_SIDE } from './definition.ts';

function tempting(random: Random, board: Board, length: number): Args {
  return [board, temptingWord(random, board, length)];
}

/** Every letter of the word is there, but its last two stand in opposite corners. */
function nearlyThere(side: number, length: number): Args {
  const board = fillGrid(side, side, (): string => 'a');
  [board[0][0], board[side - 1][side - 1]] = ['b', 'c'];
  return [board, 'bc'.padStart(length, 'a')];
}

/**
 * A path changes colour at each step, as on a chessboard. So the `S` in one corner leads nowhere, after
 * a long search, and the `S` at the far end does.
 */
function foundLast(length: number): Args[] {
  const board = boardOf('Saaaaa aaaaaa aaaZaa aaaaaa aaaaaa Saaaaa');
  const word = `S${'a'.repeat(length - 2)}Z`;
  return [board, board.toReversed()].map((rows) => [rows, word]);
}

export default {
  examples: [
    {
      args: [boardOf('trap eexo snit'), 'trees'],
      expected: true,
      note: 'The path goes right, down, left and down.',
    },
    {
      args: [boardOf('le xv'), 'level'],
      expected: false,
      note: 'It would have to come back through cells that it has used.',
    },
    {
      args: [boardOf('aNo onx'), 'no'],
      expected: true,
      note: 'Case matters, so only the `n` in the second row will do.',
    },
  ],
  groups: {
    // Nearly every path goes wrong at its first letter, but there are millions of them in the end.
    'longer paths': (random) =>
      [
        [2, 4],
        [3, 6],
        [4, 8],
        [5, 9],
        [MAX_SIDE, MAX_LETTERS],
      ].map(([side, length]): Args => {
        const board = anyBoard(random, side, side, ALPHABET.replace('Z', ''));
        return [board, 'Z'.padStart(length, board[0].join(''))];
      }),
    edges: () => [
      [boardOf('a'), 'a'],
      [boardOf('a'), 'A'],
      [boardOf('Z'), 'Z'],
      [boardOf('a'), 'a'.repeat(MAX_LETTERS)],
      ...fourTurns(boardOf('abcdef')).flatMap((board): Args[] => [
        [board, 'abcdef'],
        [board, 'fa'],
      ]),
      ...fourTurns(boardOf('abcde jihgf klmno')).map((board): Args => [board, 'abcdefghijklmno']),
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 6000,
        draw() {
          const [height, width] = random.shuffle(
            random.pick([
              [1, 4],
              [2, 2],
              [2, 3],
              [2, 3],
              [2, 4],
              [3, 3],
            ]),
          );
          const board = anyBoard(random, height, width, random.pick(['ab', 'aab', 'abA', 'abcde']));
          return tempting(random, board, random.int(1, Math.min(8, height * width + 1)));
        },
        // The length, and how much of it cannot be traced.
        kindOf: (_solved, board, word) => [
          word.length,
          longestTrail(board, word).length < word.length,
        ],
      }),
    medium: (random) =>
      times(60, () => {
        const [height, width] = times(2, () => random.int(3, MAX_SIDE));
        const board = anyBoard(random, height, width, random.pick(['ab', 'abc', ALPHABET]));
        return tempting(random, board, random.int(3, 6));
      }),
    // Plain backtracking must pass, so the more paths there are, the shorter the word.
    'many dead ends': () => [nearlyThere(3, 8), nearlyThere(4, 10), nearlyThere(MAX_SIDE, 8)],
    'found after many dead ends': () => [9, MAX_LETTERS].flatMap(foundLast),
    large: (random) =>
      times(40, (i): Args => {
        const board = anyBoard(
          random,
          MAX_SIDE,
          MAX_SIDE,
          random.pick(['ab', 'abc', 'abAB', ALPHABET]),
        );
        let word;
        do word = (i % 4 === 0 ? wordOn : temptingWord)(random, board, MAX_LETTERS);
        while (word.length < MAX_LETTERS);
        return [board, word];
      }),
  },
} satisfies Cases<Args>;
