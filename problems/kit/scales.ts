/** For programs on points that take a quicker way, in 32 bits or in doubles, while the coordinates look small. */
import { times } from '../../judge/base/sequences.ts';
import { FARTHEST, type Point } from './plane.ts';

/** Just under the bounds that such a program may test for. */
export const SCALES = [
  ...times(16, (at) => 2 ** (at + 14)),
  ...times(5, (at) => [1, 3, 5, 9].map((digit) => digit * 10 ** (at + 4))).flat(),
  FARTHEST,
].map((bound) => bound - 1);

/** Three points across the square of this reach, whose cross product is 1. The second is between the others. */
export const thinnest = (reach: number): Point[] => [
  { x: -reach, y: -reach },
  { x: reach - 1, y: reach - 2 },
  { x: reach, y: reach - 1 },
];
