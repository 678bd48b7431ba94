import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  direction,
  gridScene,
  neighbours,
  OPEN,
  placesWhere,
  walkingOnGrid,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

export const MAX_SIDE = 100;

/** The places of each island, with the islands in reading order. */
export function islandsOf(bay: number[][]): Set<number>[] {
  const unclaimed = new Set(placesWhere(bay, (cell) => cell === 1));
  const islands = [];
  for (const first of unclaimed) {
    const island = new Set([first]);
    for (const place of island) {
      unclaimed.delete(place);
      for (const beside of neighbours(bay, place)) if (unclaimed.has(beside)) island.add(beside);
    }
    islands.push(island);
  }
  return islands;
}

export default {
  calling: functionCall(
    'shortestBridge',
    { grid: grid(int(0, 1), { rows: [2, MAX_SIDE], columns: [2, MAX_SIDE], square: true }) },
    int32(),
  ),
  rules: [
    { text: '`grid` holds exactly two islands.', holds: (bay) => islandsOf(bay).length === 2 },
  ],
  picture(bay) {
    const [home] = islandsOf(bay);
    return gridScene(bay, (cell, place) => {
      if (cell === 0) return OPEN;
      return home.has(place) ? { tone: 'accent', text: 'A' } : { tone: 'good', text: 'B' };
    });
  },
  meanings: { accent: 'island A', good: 'island B' },
  search: {
    ...walkingOnGrid,
    space(bay) {
      const [home, away] = islandsOf(bay);
      return {
        starts: [...home],
        next: (place) => neighbours(bay, place).filter((to) => cellAt(bay, to) === 0),
        // Stopping beside the far island makes the distance a count of water alone.
        isGoal: (place) => neighbours(bay, place).some((beside) => away.has(beside)),
        key: (place) => place,
      };
    },
    conclude: ({ goal }) =>
      `${counted(goal!.dist, 'load')} will join the islands, and no fewer. The last one goes beside island B.`,
    unit: 'load',
    move: (from, to, bay) => `build ${direction(bay, from, to)}`,
  },
} satisfies Definition<Args, number>;
