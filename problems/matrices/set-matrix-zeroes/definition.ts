import { indices } from '../../../judge/base/sequences.ts';
import { clip, counted } from '../../../judge/base/text.ts';
import { inPlaceCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { pictureOf } from '../../../judge/problem/shapes/picture.ts';
import { grid, int } from '../../../judge/problem/shapes/shape.ts';
import { placesWhere } from '../../kit/grids.ts';
import type { Matrix } from '../../kit/matrices.ts';
import { mapGrid } from '../../kit/mazes.ts';

export type Args = [matrix: Matrix];

export const MAX_SIDE = 200;
export const MIN_VALUE = -(2 ** 31);
export const MAX_VALUE = 2 ** 31 - 1;

const shape = grid(int(MIN_VALUE, MAX_VALUE), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] });

const linesWithZero = (matrix: Matrix): { rows: number[]; columns: number[] } => ({
  rows: indices(matrix.length).filter((r) => matrix[r].includes(0)),
  columns: indices(matrix[0].length).filter((c) => matrix.some((row) => row[c] === 0)),
});

function cleared(matrix: Matrix): Matrix {
  const lines = linesWithZero(matrix);
  const [rows, columns] = [new Set(lines.rows), new Set(lines.columns)];
  return mapGrid(matrix, (value, r, c) => (rows.has(r) || columns.has(c) ? 0 : value));
}

const zerosOf = (matrix: Matrix): number[] => placesWhere(matrix, (value) => value === 0);

const showLines = (noun: string, lines: number[]): string =>
  `${noun}${lines.length > 1 ? 's' : ''} ${clip(lines.join(', '), 30)}`;

function explain(result: Matrix, matrix: Matrix): Conclusion {
  const { rows, columns } = linesWithZero(matrix);
  if (rows.length === 0) return { text: 'No cell holds 0, so nothing changes.' };
  const marked = zerosOf(matrix);
  return {
    text: `The matrix starts with ${counted(marked.length, 'zero')}, in ${showLines('row', rows)} and ${showLines('column', columns)}. Those lines are cleared, and no others.`,
    marks: { matrix: { marked } },
    beside: { afterwards: pictureOf(shape, result, 'matrix', { marked: zerosOf(result) }) },
  };
}

export default {
  calling: inPlaceCall('setZeroes', { matrix: shape }),
  direct: {
    solve: (matrix) => ({ expected: cleared(matrix) }),
    conclude: (result, matrix) => explain(result as Matrix, matrix),
  },
} satisfies Definition<Args>;
