import type { Json } from '../../../judge/base/json.ts';
import { chunks } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, nullable, text } from '../../../judge/problem/shapes/shape.ts';
import type { Visit } from '../../../judge/search/space.ts';
import { direction } from '../../kit/grids.ts';
import { squareBoard, type Tiles } from '../../kit/tiles.ts';

export type Args = [board: number[][]];

const WIDTH = 3;

export const puzzle = squareBoard(WIDTH);
const { argsOf, isSolved, simplerBoards, slides, spaceFrom, telling } = puzzle;

const gapDirection = (from: Tiles, to: Tiles): string =>
  direction(chunks(from, WIDTH), from.indexOf(0), to.indexOf(0));

const letterOf = (from: Tiles, to: Tiles): string => gapDirection(from, to)[0].toUpperCase();

const spell = ({ parent, state }: Visit<Tiles>): string =>
  parent ? spell(parent) + letterOf(parent.state, state) : '';

function check(actual: Json, expected: Json, board: number[][]): string | undefined {
  if (typeof expected !== 'string') {
    return actual === null ? undefined : 'This board cannot be solved, so the answer is null.';
  }
  if (actual === null) return `This board can be solved, in ${counted(expected.length, 'move')}.`;
  if (typeof actual !== 'string' || /[^UDLR]/.test(actual)) {
    return 'The answer must be one string of the letters U, D, L and R.';
  }
  let tiles = board.flat();
  for (let i = 0; i < actual.length; i++) {
    const next = slides(tiles).find((to) => letterOf(tiles, to) === actual[i]);
    if (!next) return `Move ${i + 1}, ${actual[i]}, takes the gap off the board.`;
    tiles = next;
  }
  if (!isSolved(tiles)) return `These moves leave the board at ${telling.label(tiles)}, unsolved.`;
  return actual.length > expected.length
    ? `These ${actual.length} moves solve the board, but ${counted(expected.length, 'move')} would do.`
    : undefined;
}

export default {
  calling: functionCall(
    'solveEightPuzzle',
    {
      board: grid(int(0, 8), { rows: [WIDTH, WIDTH], columns: [WIDTH, WIDTH], distinct: true }),
    },
    nullable(text()),
  ),
  // Visiting every board costs a learner’s BFS 1.4e10 with split strings, and 2.9e10 with nested arrays.
  gasLimit: 5e10,
  impossible: null,
  severalAnswers: true,
  check,
  smaller: (board) => simplerBoards(spaceFrom(board.flat())).map(argsOf),
  picture: (board) => ({ kind: 'tiles', rows: board }),
  search: {
    ...telling,
    space: (board) => spaceFrom(board.flat()),
    answer: ({ goal }) => (goal ? spell(goal) : null),
    conclude({ goal }) {
      if (!goal) {
        return 'Read row by row, this board has an odd number of pairs of tiles in the wrong order. Every move keeps that number odd, and the solved board has none.';
      }
      return goal.dist === 0
        ? 'The board is solved already, so the answer is the empty string.'
        : `"${spell(goal)}" solves the board in ${counted(goal.dist, 'move')}, and no shorter string does.`;
    },
    unit: 'move',
    move: (from, to) => `move the gap ${gapDirection(from, to)}`,
  },
} satisfies Definition<Args, Tiles>;
