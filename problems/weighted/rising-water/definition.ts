import { indices } from '../../../judge/base/sequences.ts';
import { numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { findCell, ruleOut } from '../../../judge/problem/rules.ts';
import { smaller } from '../../../judge/problem/shapes/dispatch.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  cornersScene,
  cornerToCorner,
  lastPlace,
  placesWhere,
  showPlace,
  walkingOnGrid,
} from '../../kit/grids.ts';
import { mapGrid } from '../../kit/mazes.ts';

export type Args = [grid: number[][]];

export const MAX_SIDE = 50;

const shape = grid(int(0, MAX_SIDE ** 2 - 1), {
  rows: [1, MAX_SIDE],
  columns: [1, MAX_SIDE],
  square: true,
  distinct: true,
});

/** Renumbers the cells from 0, lowest first. Equal ones go in reading order. */
export function ranked(flats: number[][]): number[][] {
  const heights = flats.flat();
  const ranks: number[] = [];
  indices(heights.length)
    .sort((a, b) => heights[a] - heights[b])
    .forEach((place, rank) => (ranks[place] = rank));
  return mapGrid(flats, (_height, r, c) => ranks[r * flats.length + c]);
}

export default {
  calling: functionCall('swimInWater', { grid: shape }, int32()),
  rules: [
    ruleOut<Args>('With a side of `n`, the cells hold the numbers from 0 to `n² - 1`.', (flats) =>
      findCell('grid', flats, (height) => height > lastPlace(flats)),
    ),
  ],
  *smaller(flats): Generator<Args> {
    for (const rest of smaller(shape, flats)) yield [ranked(rest as number[][])];
  },
  picture: (flats) => cornersScene(flats, (height) => ({ tone: 'open', text: String(height) })),
  search: {
    space: (flats) => ({
      ...cornerToCorner(flats),
      startDist: flats[0][0],
      extend: (minute, _from, to) => Math.max(minute, cellAt(flats, to)),
    }),
    conclude({ goal }, flats) {
      if (lastPlace(flats) === 0) return undefined;
      const [peak] = placesWhere(flats, (height) => height === goal!.dist);
      return `The highest cell on this route is ${showPlace(flats, peak)}, which is covered at minute ${numeral(goal!.dist)}. Before then, no route is all under water.`;
    },
    ...walkingOnGrid,
    unit: 'minute',
    move: (from, to, flats) =>
      `${walkingOnGrid.move(from, to, flats)} to a height of ${numeral(cellAt(flats, to))}`,
  },
} satisfies Definition<Args, number>;
