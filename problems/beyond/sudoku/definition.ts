import type { Json } from '../../../judge/base/json.ts';
import { chunks } from '../../../judge/base/sequences.ts';
import { inPlaceCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { GridScene } from '../../../judge/problem/scene.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { check } from '../../../judge/problem/shapes/dispatch.ts';
import { character, grid } from '../../../judge/problem/shapes/shape.ts';
import { cellAt, gridScene, OPEN, showPlace } from '../../kit/grids.ts';
import { BOX, complete, type Digits, hasOneSolution, HOUSES, PLACES, SIDE } from './solver.ts';

type Board = string[][];
export type Args = [board: Board];

const EMPTY = '.';

// The empty cell comes last, so that reduction fills cells in and never rubs them out.
const shape = grid(character(`123456789${EMPTY}`), { rows: [SIDE, SIDE], columns: [SIDE, SIDE] });

const digitsOf = (board: Board): Digits =>
  board.flat().map((cell) => (cell === EMPTY ? 0 : Number(cell)));

export const boardOf = (digits: Digits): Board =>
  chunks(
    digits.map((digit) => (digit === 0 ? EMPTY : String(digit))),
    SIDE,
  );

const drawn = (board: Board, clues: Board): GridScene => ({
  ...gridScene(board, (text, place) =>
    text === EMPTY ? OPEN : { tone: cellAt(clues, place) === EMPTY ? 'good' : 'open', text },
  ),
  blocks: BOX,
});

function nameOf(house: number): string {
  const index = house % SIDE;
  if (house < 2 * SIDE) return `${house < SIDE ? 'Row' : 'Column'} ${index}`;
  const band = ['top', 'middle', 'bottom'][Math.floor(index / BOX)];
  return `The ${band} ${['left', 'centre', 'right'][index % BOX]} box`;
}

function findFault(actual: Json, clues: Board): string | undefined {
  const misshapen = check(shape, actual, 'board');
  if (misshapen) return misshapen;
  const board = actual as Board;
  const [cells, given] = [board.flat(), clues.flat()];
  const show = (place: number) => showPlace(board, place);

  const changed = PLACES.find((place) => given[place] !== EMPTY && given[place] !== cells[place]);
  if (changed !== undefined) {
    return `The clue at ${show(changed)} was "${given[changed]}", but is now "${cells[changed]}".`;
  }
  for (const [house, places] of HOUSES.entries()) {
    for (const place of places.filter((at) => cells[at] !== EMPTY)) {
      const twin = places.find((other) => other > place && cells[other] === cells[place]);
      if (twin === undefined) continue;
      return `${nameOf(house)} has ${cells[place]} twice, at ${show(place)} and ${show(twin)}.`;
    }
  }
  const empty = cells.indexOf(EMPTY);
  return empty >= 0 ? `The cell at ${show(empty)} is still empty.` : undefined;
}

export default {
  calling: inPlaceCall('solveSudoku', { board: shape }),
  rules: [
    {
      text: '`board` has exactly one solution.',
      holds: (board) => hasOneSolution(digitsOf(board)),
    },
  ],
  *smaller(board) {
    const clues = digitsOf(board);
    const [solution] = complete(clues, 1).solutions;
    const empty = PLACES.filter((place) => clues[place] === 0);
    for (const [start, count] of cuts(empty.length, 0)) {
      const left = empty.toSpliced(start, count);
      yield [boardOf(solution.map((digit, place) => (left.includes(place) ? 0 : digit)))];
    }
  },
  picture: (board) => drawn(board, board),
  check: (actual, _expected, board) => findFault(actual, board),
  direct: {
    solve(board) {
      const { solutions, reached } = complete(digitsOf(board), 1);
      return { expected: boardOf(solutions[0]), reached };
    },
    conclude: (expected, board) => ({
      text: 'Here is the only solution. It keeps every clue, and each row, column and box holds 1 to 9 once.',
      scene: drawn(expected as Board, board),
    }),
  },
} satisfies Definition<Args>;
