import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell } from '../../../judge/problem/scene.ts';
import { grid, int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { pathTo } from '../../../judge/search/space.ts';
import {
  gridScene,
  neighbours,
  OPEN,
  placesWhere,
  showPlace,
  walkingOnGrid,
} from '../../kit/grids.ts';
import { mapGrid } from '../../kit/mazes.ts';

export type Args = [mat: number[][]];

export const MAX_CELLS = 10_000;

const TAP: Cell = { tone: 'accent', text: 'T' };

export default {
  calling: functionCall(
    'updateMatrix',
    {
      mat: grid(int(0, 1), {
        rows: [1, MAX_CELLS],
        columns: [1, MAX_CELLS],
        cells: [1, MAX_CELLS],
      }),
    },
    list(list(int32())),
  ),
  rules: [
    {
      text: 'At least one cell of `mat` is 0.',
      holds: (site) => site.some((row) => row.includes(0)),
    },
  ],
  picture: (site) => gridScene(site, (cell) => (cell === 0 ? TAP : OPEN)),
  meanings: { accent: 'tap' },
  search: {
    space: (site) => ({
      starts: placesWhere(site, (cell) => cell === 0),
      next: (from) => neighbours(site, from),
      isGoal: () => false,
      key: (place) => place,
    }),
    answer: ({ visits }, site) =>
      mapGrid(site, (_, r, c) => visits.get(r * site[0].length + c)!.dist),
    conclude({ visits }, site) {
      const farthest = [...visits.values()].at(-1)!;
      if (farthest.dist === 0) return 'Every pitch has a tap, so every distance is 0.';
      const [tap] = pathTo(farthest);
      return `One wave from all the taps reaches each pitch from a nearest tap. It ends at ${showPlace(site, farthest.state)}, which is ${counted(farthest.dist, 'step')} from the tap at ${showPlace(site, tap)}.`;
    },
    unit: 'step',
    ...walkingOnGrid,
  },
} satisfies Definition<Args, number>;
