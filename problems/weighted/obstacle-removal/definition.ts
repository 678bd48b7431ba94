import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  cornersScene,
  cornerToCorner,
  lastPlace,
  OPEN,
  walkingOnGrid,
  WALL,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

export const MAX_CELLS = 100_000;

export default {
  calling: functionCall(
    'minimumObstacles',
    {
      grid: grid(int(0, 1), {
        rows: [1, MAX_CELLS],
        columns: [1, MAX_CELLS],
        cells: [2, MAX_CELLS],
      }),
    },
    int32(),
  ),
  rules: [
    {
      text: 'The top left and bottom right cells are 0.',
      holds: (field) => field[0][0] === 0 && cellAt(field, lastPlace(field)) === 0,
    },
  ],
  // Dijkstra’s search with string keys and an object for each entry costs 1.4e10.
  gasLimit: 3e10,
  picture: (field) => cornersScene(field, (boulder) => (boulder ? WALL : OPEN)),
  meanings: { wall: 'boulder' },
  search: {
    space: (field) => ({
      ...cornerToCorner(field),
      extend: (removed, _from, to) => removed + cellAt(field, to),
    }),
    conclude: ({ goal }) =>
      goal!.dist === 0
        ? 'This track meets no boulder, so nothing needs removing.'
        : `This track crosses ${counted(goal!.dist, 'boulder')}, and none crosses fewer.`,
    ...walkingOnGrid,
    unit: 'removal',
    move: (from, to, field) =>
      walkingOnGrid.move(from, to, field) +
      (cellAt(field, to) === 1 ? ' and remove the boulder' : ''),
  },
} satisfies Definition<Args, number>;
