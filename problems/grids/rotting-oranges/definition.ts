import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import type { Searched, Visit } from '../../../judge/search/space.ts';
import {
  cellAt,
  direction,
  gridScene,
  neighbours,
  OPEN,
  placesWhere,
  showPlace,
  walkingOnGrid,
  WALL,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

export const MAX_SIDE = 10;
export const [EMPTY, FRESH, ROTTEN] = [0, 1, 2];

const LOOKS: Cell[] = [WALL, OPEN, { tone: 'bad', text: 'R' }];

/** A fresh orange that the mould never reaches. */
const survivor = ({ visits }: Searched<number>, crate: number[][]): number | undefined =>
  placesWhere(crate, (slot) => slot === FRESH).find((place) => !visits.has(place));

const lastToRot = ({ visits }: Searched<number>): Visit<number> | undefined =>
  [...visits.values()].at(-1);

export default {
  calling: functionCall(
    'orangesRotting',
    { grid: grid(int(EMPTY, ROTTEN), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    int32(),
  ),
  impossible: -1,
  picture: (crate) => gridScene(crate, (slot) => LOOKS[slot]),
  meanings: { bad: 'rotten at first', wall: 'empty slot' },
  search: {
    space: (crate) => ({
      starts: placesWhere(crate, (slot) => slot === ROTTEN),
      next: (from) => neighbours(crate, from).filter((to) => cellAt(crate, to) !== EMPTY),
      isGoal: () => false,
      key: (place) => place,
    }),
    answer: (searched, crate) =>
      survivor(searched, crate) === undefined ? (lastToRot(searched)?.dist ?? 0) : -1,
    conclude(searched, crate) {
      const safe = survivor(searched, crate);
      if (safe !== undefined)
        return `The orange at ${showPlace(crate, safe)} stays fresh: no chain of oranges joins it to a rotten one.`;
      const last = lastToRot(searched);
      if (!last?.parent) return 'No orange is fresh to begin with, so no time passes.';
      return `Every orange rots. The one at ${showPlace(crate, last.state)} does so after ${counted(last.dist, 'minute')}, and none lasts longer.`;
    },
    unit: 'minute',
    ...walkingOnGrid,
    move: (from, to, crate) => `spread ${direction(crate, from, to)}`,
  },
} satisfies Definition<Args, number>;
