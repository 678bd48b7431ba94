import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  cornersScene,
  direction,
  lastPlace,
  neighbours,
  OPEN,
  showPlace,
  WALL,
} from '../../kit/grids.ts';

export type Args = [grid: number[][], k: number];

type Gardener = { place: number; cutsLeft: number };

export const MAX_SIDE = 40;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;

export default {
  calling: functionCall(
    'shortestPath',
    {
      grid: grid(int(0, 1), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }),
      k: int(1, MAX_CELLS),
    },
    int32(),
  ),
  rules: [
    {
      text: 'The top left and bottom right cells are 0.',
      holds: (garden) => garden[0][0] === 0 && cellAt(garden, lastPlace(garden)) === 0,
    },
    {
      text: '`k` is at most the number of cells.',
      holds: (garden, k) => k <= lastPlace(garden) + 1,
    },
  ],
  /** A row or a column that goes may take a cut with it. */
  *smaller(garden, k) {
    for (const r of garden.keys()) yield [garden.toSpliced(r, 1), k - 1];
    for (const c of garden[0].keys()) yield [garden.map((row) => row.toSpliced(c, 1)), k - 1];
  },
  picture: (garden) => cornersScene(garden, (hedge) => (hedge ? WALL : OPEN)),
  meanings: { wall: 'hedge' },
  search: {
    space: (garden, k) => ({
      starts: [{ place: 0, cutsLeft: k }],
      next: ({ place, cutsLeft }) =>
        neighbours(garden, place)
          .map((to) => ({ place: to, cutsLeft: cutsLeft - cellAt(garden, to) }))
          .filter((to) => to.cutsLeft >= 0),
      isGoal: ({ place }) => place === lastPlace(garden),
      key: ({ place, cutsLeft }) => cutsLeft * MAX_CELLS + place,
    }),
    conclude: ({ goal }, _garden, k) =>
      goal
        ? undefined
        : `No path exists: every way to the gate needs more than ${counted(k, 'cut')}.`,
    place: ({ place }) => place,
    unit: 'step',
    label: ({ place, cutsLeft }, garden) =>
      `${showPlace(garden, place)}, ${counted(cutsLeft, 'cut')} left`,
    move: (from, to, garden) =>
      `${to.cutsLeft < from.cutsLeft ? 'cut' : 'go'} ${direction(garden, from.place, to.place)}`,
  },
} satisfies Definition<Args, Gardener>;
