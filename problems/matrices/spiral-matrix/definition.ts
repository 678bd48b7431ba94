import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { cellAt, direction, showPlace } from '../../kit/grids.ts';
import { type Matrix, spiralPlaces } from '../../kit/matrices.ts';

export type Args = [matrix: Matrix];

export const MAX_SIDE = 10;
export const MAX_VALUE = 100;

const spiralOf = (matrix: Matrix): number[] => spiralPlaces(matrix.length, matrix[0].length);

/** Such as `2 right, 1 down`. */
function showLegs(matrix: Matrix, trail: number[]): string {
  const legs: { way: string; length: number }[] = [];
  for (const [i, place] of trail.slice(1).entries()) {
    const way = direction(matrix, trail[i], place);
    if (legs.at(-1)?.way !== way) legs.push({ way, length: 0 });
    legs.at(-1)!.length++;
  }
  return legs.map(({ way, length }) => `${length} ${way}`).join(', ');
}

function explain(matrix: Matrix): Conclusion {
  const trail = spiralOf(matrix);
  if (trail.length === 1) return { text: 'There is only one cell to read.' };
  const last = trail.at(-1)!;
  return {
    text: `From the top left, the spiral goes ${showLegs(matrix, trail)}. It reads each of the ${counted(trail.length, 'cell')} once, and ends at ${showPlace(matrix, last)}.`,
    marks: { matrix: { trail, current: last } },
  };
}

export default {
  calling: functionCall(
    'spiralOrder',
    { matrix: grid(int(-MAX_VALUE, MAX_VALUE), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    list(int32()),
  ),
  direct: {
    solve: (matrix) => ({ expected: spiralOf(matrix).map((place) => cellAt(matrix, place)) }),
    conclude: (_, matrix) => explain(matrix),
  },
} satisfies Definition<Args>;
