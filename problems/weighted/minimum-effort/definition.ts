import { numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { pathTo } from '../../../judge/search/space.ts';
import {
  cellAt,
  cornersScene,
  cornerToCorner,
  lastPlace,
  showPlace,
  walkingOnGrid,
} from '../../kit/grids.ts';

export type Args = [heights: number[][]];

export const MAX_SIDE = 100;
export const MAX_HEIGHT = 1_000_000;

const gap = (heights: number[][], from: number, to: number): number =>
  Math.abs(cellAt(heights, from) - cellAt(heights, to));

export default {
  calling: functionCall(
    'minimumEffortPath',
    { heights: grid(int(1, MAX_HEIGHT), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    int32(),
  ),
  // A plain queue that revisits a roof whenever its effort falls costs 2.1e10.
  gasLimit: 3e10,
  picture: (heights) => cornersScene(heights, (height) => ({ tone: 'open', text: String(height) })),
  search: {
    space: (heights) => ({
      ...cornerToCorner(heights),
      extend: (effort, from, to) => Math.max(effort, gap(heights, from, to)),
    }),
    conclude({ goal }, heights) {
      if (lastPlace(heights) === 0) return undefined;
      if (goal!.dist === 0) return 'This route is level all the way, so it takes no effort.';
      const path = pathTo(goal!);
      const worst = path.findIndex((from, i) => gap(heights, from, path[i + 1]) === goal!.dist);
      const [from, to] = path.slice(worst, worst + 2).map((place) => showPlace(heights, place));
      return `The biggest gap on this route is ${numeral(goal!.dist)}, from ${from} to ${to}. Every other route has a gap at least as big.`;
    },
    ...walkingOnGrid,
    unit: 'unit of effort/units of effort',
    move: (from, to, heights) =>
      `${walkingOnGrid.move(from, to, heights)} over a gap of ${numeral(gap(heights, from, to))}`,
  },
} satisfies Definition<Args, number>;
