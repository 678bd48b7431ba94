import { chunks, times } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { findCell, ruleOut } from '../../../judge/problem/rules.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { cellAt } from '../../kit/grids.ts';

type Board = number[][];
export type Args = [board: Board];

export const MAX_SIDE = 20;
export const FACES = 6;
export const PLAIN = -1;

const lastSquare = (board: Board): number => board.length ** 2;

/** Lays out a board from what each square holds. The first and last squares are always plain. */
export function boardOf(side: number, markFor: (square: number) => number): Board {
  const marks = [PLAIN, ...times(side * side - 2, (i) => markFor(i + 2)), PLAIN];
  return chunks(marks, side)
    .map((row, fromBottom) => (fromBottom % 2 ? row.toReversed() : row))
    .reverse();
}

function placeOf(square: number, { length: side }: Board): number {
  const [fromBottom, along] = [Math.floor((square - 1) / side), (square - 1) % side];
  return (side - 1 - fromBottom) * side + (fromBottom % 2 ? side - 1 - along : along);
}

const markOn = (square: number, board: Board): number => cellAt(board, placeOf(square, board));

/** Where the counter comes to rest after a roll of 1, of 2, and so on. */
const restingSquares = (from: number, board: Board): number[] =>
  times(Math.min(FACES, lastSquare(board) - from), (i) => {
    const mark = markOn(from + i + 1, board);
    return mark === PLAIN ? from + i + 1 : mark;
  });

function look(square: number, board: Board): Cell {
  const mark = markOn(square, board);
  if (square === 1) return { tone: 'accent', text: 'S 1' };
  if (square === lastSquare(board)) return { tone: 'good', text: `G ${square}` };
  if (mark === PLAIN || mark === square) return { tone: 'open', text: String(square) };
  return mark > square
    ? { tone: 'warn', text: `${square}↑${mark}` }
    : { tone: 'bad', text: `${square}↓${mark}` };
}

export default {
  calling: functionCall(
    'snakesAndLadders',
    {
      board: grid(int(PLAIN, MAX_SIDE ** 2), {
        rows: [2, MAX_SIDE],
        columns: [2, MAX_SIDE],
        square: true,
      }),
    },
    int32(),
  ),
  rules: [
    ruleOut<Args>('Each `board[r][c]` is -1 or the number of a square, from 1 to `n²`.', (board) =>
      findCell('board', board, (mark) => mark === 0 || mark > lastSquare(board)),
    ),
    {
      text: 'The first and last squares hold -1.',
      holds: (board) => [1, lastSquare(board)].every((square) => markOn(square, board) === PLAIN),
    },
  ],
  // Dropping a row and a column would renumber the squares, so shorten the track at one end.
  *smaller(board) {
    for (let side = 2; side < board.length; side++) {
      for (const skipped of [0, lastSquare(board) - side * side]) {
        yield [
          boardOf(side, (square) => {
            const mark = markOn(square + skipped, board);
            return mark === PLAIN ? PLAIN : Math.min(Math.max(mark - skipped, 1), side * side);
          }),
        ];
      }
    }
    for (const [r, row] of board.entries()) {
      for (const [c, mark] of row.entries()) {
        if (mark !== PLAIN) yield [board.with(r, row.with(c, PLAIN))];
      }
    }
  },
  picture(board) {
    const cells: Cell[] = [];
    for (let square = 1; square <= lastSquare(board); square++)
      cells[placeOf(square, board)] = look(square, board);
    return { kind: 'grid', width: board.length, cells };
  },
  meanings: { warn: 'ladder', bad: 'snake' },
  search: {
    space: (board) => ({
      starts: [1],
      next: (square) => new Set(restingSquares(square, board)),
      isGoal: (square) => square === lastSquare(board),
      key: (square) => square,
    }),
    unit: 'roll',
    label: (square) => `square ${square}`,
    move(from, to, board) {
      const roll = restingSquares(from, board).indexOf(to) + 1;
      const landed = from + roll;
      if (landed === to) return `roll ${roll}`;
      return `roll ${roll}, and take the ${to > landed ? 'ladder' : 'snake'} from ${landed} to ${to}`;
    },
    place: placeOf,
  },
} satisfies Definition<Args, number>;
