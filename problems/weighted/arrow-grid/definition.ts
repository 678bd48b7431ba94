import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  cornersScene,
  cornerToCorner,
  direction,
  lastPlace,
  walkingOnGrid,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

export const MAX_SIDE = 100;
export const [RIGHT, LEFT, DOWN, UP] = [1, 2, 3, 4];

const ARROWS = { [RIGHT]: '→', [LEFT]: '←', [DOWN]: '↓', [UP]: '↑' };

/** The belt that carries a parcel between two neighbouring places. */
export function beltBetween(floor: number[][], from: number, to: number): number {
  // Down and up come first, because in a single column they too are steps of 1.
  if (Math.abs(to - from) === floor[0].length) return to > from ? DOWN : UP;
  return to > from ? RIGHT : LEFT;
}

const needsTurning = (floor: number[][], from: number, to: number): boolean =>
  cellAt(floor, from) !== beltBetween(floor, from, to);

export default {
  calling: functionCall(
    'minCost',
    { grid: grid(int(1, 4), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    int32(),
  ),
  picture: (floor) => cornersScene(floor, (belt) => ({ tone: 'open', text: ARROWS[belt] })),
  search: {
    space: (floor) => ({
      ...cornerToCorner(floor),
      extend: (changes, from, to) => changes + Number(needsTurning(floor, from, to)),
    }),
    conclude({ goal }, floor) {
      if (lastPlace(floor) === 0) return undefined;
      return goal!.dist === 0
        ? 'The belts already carry the parcel to the goal.'
        : `This route turns ${counted(goal!.dist, 'belt')}, and none turns fewer.`;
    },
    ...walkingOnGrid,
    unit: 'change',
    move: (from, to, floor) =>
      `${needsTurning(floor, from, to) ? 'turn the belt and ride' : 'ride'} ${direction(floor, from, to)}`,
  },
} satisfies Definition<Args, number>;
