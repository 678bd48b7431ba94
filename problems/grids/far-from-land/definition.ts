import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import type { Searched, Visit } from '../../../judge/search/space.ts';
import {
  gridScene,
  neighbours,
  OPEN,
  placesWhere,
  showPlace,
  walkingOnGrid,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

export const MAX_SIDE = 100;

/** BFS finds cells in order of distance, so none is further than the last. */
const furthest = ({ visits }: Searched<number>): Visit<number> | undefined =>
  [...visits.values()].at(-1);

export default {
  calling: functionCall(
    'maxDistance',
    { grid: grid(int(0, 1), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE], square: true }) },
    int32(),
  ),
  impossible: -1,
  picture: (chart) => gridScene(chart, (cell) => (cell === 1 ? { tone: 'good', text: '▲' } : OPEN)),
  meanings: { good: 'land' },
  search: {
    ...walkingOnGrid,
    space: (chart) => ({
      starts: placesWhere(chart, (cell) => cell === 1),
      next: (place) => neighbours(chart, place),
      isGoal: () => false,
      key: (place) => place,
    }),
    answer(searched) {
      const last = furthest(searched);
      return last?.parent ? last.dist : -1;
    },
    conclude(searched, chart) {
      const last = furthest(searched);
      if (!last) return 'There is no land to measure from, so the answer is -1.';
      if (!last.parent) return 'There is no sea to measure to, so the answer is -1.';
      return `The wave from the land reaches ${showPlace(chart, last.state)} last. That square is ${counted(last.dist, 'step')} from the nearest land, and none is further.`;
    },
    unit: 'step',
  },
} satisfies Definition<Args, number>;
