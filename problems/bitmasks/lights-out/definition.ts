import { chunks, sum, times } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { GridScene } from '../../../judge/problem/scene.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { gridScene, lastPlace, neighbours, placesWhere, showPlace } from '../../kit/grids.ts';

type Panel = number[][];
export type Args = [mat: Panel];

export const MAX_SIDE = 3;

/** Bit `i` stands for the lamp at place `i`. */
const maskOf = (places: number[]): number => sum(places.map((place) => 1 << place));

export const panelOf = (lit: number, height: number, width: number): Panel =>
  chunks(
    times(height * width, (place) => (lit >> place) & 1),
    width,
  );

/** For each lamp, the lamps that pressing it flips. */
const crossesOf = (mat: Panel): number[] =>
  times(lastPlace(mat) + 1, (place) => maskOf([place, ...neighbours(mat, place)]));

const picture = (mat: Panel): GridScene =>
  gridScene(mat, (lamp) => ({ tone: lamp === 1 ? 'warn' : 'open', text: String(lamp) }));

export default {
  calling: functionCall(
    'minFlips',
    { mat: grid(int(0, 1), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    int32(),
  ),
  picture,
  meanings: { warn: 'lit' },
  search: {
    space(mat) {
      const crosses = crossesOf(mat);
      return {
        starts: [maskOf(placesWhere(mat, (lamp) => lamp === 1))],
        next: (lit) => crosses.map((cross) => lit ^ cross),
        isGoal: (lit) => lit === 0,
        key: (lit) => lit,
      };
    },
    mask: (lit, mat) => ({ value: lit, bits: lastPlace(mat) + 1 }),
    unit: 'press/presses',
    label: (lit, mat) =>
      panelOf(lit, mat.length, mat[0].length)
        .map((row) => row.join(''))
        .join('/'),
    move: (from, to, mat) => `press ${showPlace(mat, crossesOf(mat).indexOf(from ^ to))}`,
    scene: (lit, mat) => picture(panelOf(lit, mat.length, mat[0].length)),
  },
} satisfies Definition<Args, number>;
