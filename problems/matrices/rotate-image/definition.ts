import { times } from '../../../judge/base/sequences.ts';
import { clip } from '../../../judge/base/text.ts';
import { inPlaceCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { tableScene } from '../../../judge/problem/shapes/picture.ts';
import { grid, int } from '../../../judge/problem/shapes/shape.ts';
import type { Matrix } from '../../kit/matrices.ts';

export type Args = [matrix: Matrix];

export const MAX_SIDE = 20;
export const MAX_VALUE = 1000;

/** Each column, read upwards, becomes a row. */
const turned = (matrix: Matrix): Matrix =>
  matrix.map((_, c) => matrix.map((row) => row[c]).reverse());

function explain(result: Matrix, matrix: Matrix): Conclusion {
  const side = matrix.length;
  if (side === 1) return { text: 'A single cell stays where it is.' };
  const top = clip(JSON.stringify(matrix[0]), 40);
  return {
    text: `The top row, ${top}, becomes the right-hand column, read downwards. Each cell (r, c) moves to (c, ${side - 1} − r).`,
    marks: { matrix: { marked: times(side, (c) => c) } },
    beside: { turned: tableScene(result, { marked: times(side, (r) => r * side + side - 1) }) },
  };
}

export default {
  calling: inPlaceCall('rotate', {
    matrix: grid(int(-MAX_VALUE, MAX_VALUE), {
      rows: [1, MAX_SIDE],
      columns: [1, MAX_SIDE],
      square: true,
    }),
  }),
  direct: {
    solve: (matrix) => ({ expected: turned(matrix) }),
    conclude: (result, matrix) => explain(result as Matrix, matrix),
  },
} satisfies Definition<Args>;
