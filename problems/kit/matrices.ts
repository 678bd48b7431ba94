/** For problems that move or read the numbers of a matrix. */
import type { Random } from '../../judge/base/random.ts';
import { chunks, times } from '../../judge/base/sequences.ts';
import { fillGrid } from './mazes.ts';

export type Matrix = number[][];

/** From `first` up, in reading order. */
export const numbered = (height: number, width: number, first = 1): Matrix =>
  fillGrid(height, width, (r, c) => first + r * width + c);

/** Values within `±reach`, which may repeat. */
export const randomMatrix = (
  random: Random,
  height: number,
  width: number,
  reach: number,
): Matrix => fillGrid(height, width, () => random.int(-reach, reach));

/** No value repeats, so every cell that goes astray shows. Some are negative, and one is 0. */
export function distinctMatrix(random: Random, height: number, width: number): Matrix {
  const count = height * width;
  const below = random.int(0, count - 1);
  return chunks(random.shuffle(times(count, (i) => i - below)), width);
}

/** The places, counted in reading order, that a clockwise spiral passes in turn. */
export function spiralPlaces(height: number, width: number): number[] {
  const peel = ([top, ...rest]: Matrix): number[] =>
    // Turning what is left anticlockwise brings its right-hand column to the top.
    rest.length === 0
      ? top
      : [...top, ...peel(top.map((_, c) => rest.map((row) => row[c])).reverse())];
  return peel(numbered(height, width, 0));
}
