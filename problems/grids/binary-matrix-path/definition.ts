import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  cornersScene,
  EIGHT_WAYS,
  lastPlace,
  neighbours,
  OPEN,
  walkingOnGrid,
  WALL,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

export const MAX_SIDE = 100;

const isFirm = (marsh: number[][], place: number): boolean => cellAt(marsh, place) === 0;

export default {
  calling: functionCall(
    'shortestPathBinaryMatrix',
    { grid: grid(int(0, 1), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE], square: true }) },
    int32(),
  ),
  picture: (marsh) => cornersScene(marsh, (bog) => (bog ? WALL : OPEN)),
  meanings: { wall: 'bog' },
  search: {
    space: (marsh) => ({
      starts: isFirm(marsh, 0) ? [0] : [],
      startDist: 1,
      next: (from) => neighbours(marsh, from, EIGHT_WAYS).filter((to) => isFirm(marsh, to)),
      isGoal: (place) => place === lastPlace(marsh),
      key: (place) => place,
    }),
    conclude(_searched, marsh) {
      if (!isFirm(marsh, 0)) return 'No path exists: the first cell is bog.';
      if (!isFirm(marsh, lastPlace(marsh))) return 'No path exists: the last cell is bog.';
      return marsh.length === 1 ? 'The start is the goal, so the path has one cell.' : undefined;
    },
    unit: 'cell',
    ...walkingOnGrid,
  },
} satisfies Definition<Args, number>;
