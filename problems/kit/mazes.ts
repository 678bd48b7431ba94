/** Generators of grids. Each gives 0 for an open cell and 1 for a wall. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { FOUR_WAYS, lastPlace } from './grids.ts';

export const fillGrid = <T>(
  height: number,
  width: number,
  cell: (r: number, c: number) => T,
): T[][] => times(height, (r) => times(width, (c) => cell(r, c)));

export const openGrid = (height: number, width = height): number[][] =>
  fillGrid(height, width, () => 0);

export const mapGrid = <T, U>(rows: T[][], cell: (value: T, r: number, c: number) => U): U[][] =>
  rows.map((row, r) => row.map((value, c) => cell(value, r, c)));

export const transpose = <T>(rows: T[][]): T[][] =>
  fillGrid(rows[0].length, rows.length, (r, c) => rows[c][r]);

export const rotateHalf = <T>(rows: T[][]): T[][] => rows.map((row) => row.toReversed()).reverse();

/** Four ways to lay a grid down, so that no corner or direction is favoured. */
export const fourTurns = <T>(rows: T[][]): T[][][] => [
  rows,
  transpose(rows),
  rotateHalf(rows),
  rotateHalf(transpose(rows)),
];

/** Opens the top left and the bottom right cell. */
export const withOpenCorners = (rows: number[][]): number[][] =>
  mapGrid(rows, (cell, r, c) => ((r * rows[0].length + c) % lastPlace(rows) > 0 ? cell : 0));

/** Every grid of that size over `values`. */
export const everyGrid = <T>(height: number, width: number, values: T[]): T[][][] =>
  times(values.length ** (height * width), (code) =>
    fillGrid(
      height,
      width,
      (r, c) => values[Math.floor(code / values.length ** (r * width + c)) % values.length],
    ),
  );

export const scattered = (
  random: Random,
  height: number,
  width: number,
  walls: number,
): number[][] => fillGrid(height, width, () => Number(random.chance(walls)));

/** One corridor that runs to and fro from the top left, through half of the cells. */
export const serpentine = (height: number, width: number): number[][] =>
  fillGrid(height, width, (r, c) => Number(r % 2 === 1 && c !== (r % 4 === 1 ? width - 1 : 0)));

/** Diagonal walls, open at alternate ends. The one corridor fills two thirds of the cells. */
export const staircases = (height: number, width = height): number[][] =>
  fillGrid(height, width, (r, c) => {
    const isGap = (r + c) % 2 === 0 ? r === 0 || c === width - 1 : c === 0 || r === height - 1;
    return Number((r + c) % 3 === 2 && !isGap);
  });

/** A serpentine whose every stretch is itself a tight serpentine. `side` must be odd. */
const meander = (side: number): number[][] =>
  fillGrid(side, side, (r, c) => {
    if (r % 4 === 3) return Number(c !== (r % 8 === 3 ? side - 1 : 0));
    const isGap = c % 4 === 1 ? r % 4 === 2 || r === side - 1 : r % 4 === 0;
    return Number(c % 2 === 1 && !isGap);
  });

/**
 * Corridors from corner to corner that double back every few cells. Sweeping the grid, in any
 * order, gains little on them each time, so far more sweeps are needed than there are rows and
 * columns. The sides must be odd.
 */
export const zigzags = (random: Random, sides: number[]): number[][][] =>
  sides.flatMap((side) => [staircases(side), random.pick(fourTurns(meander(side)))]);

/** One corridor that winds from the top left to the centre. */
export function spiral(height: number, width: number): number[][] {
  const rows = fillGrid(height, width, (): number => 1);
  let [r, c, dr, dc] = [0, 0, 0, 1];
  rows[0][0] = 0;
  for (let turns = 0; turns < 2;) {
    if (rows[r + dr]?.[c + dc] === 1 && rows[r + 2 * dr]?.[c + 2 * dc] !== 0) {
      [r, c, turns] = [r + dr, c + dc, 0];
      rows[r][c] = 0;
    } else [dr, dc, turns] = [dc, -dr, turns + 1];
  }
  return rows;
}

/** Makes every wall three cells thick, so that a long way round beats a short cut. */
export function thickened(rows: number[][]): number[][] {
  const source = (at: number): number => 2 * Math.floor(at / 4) + Math.sign(at % 4);
  return fillGrid(
    2 * rows.length - 1,
    2 * rows[0].length - 1,
    (r, c) => rows[source(r)][source(c)],
  );
}

/** A side from 5 to `most` at which a maze reaches the last row or column. */
export const oddSide = (random: Random, most: number): number =>
  2 * random.int(2, (most - 1) >> 1) + 1;

/** A maze through the cells with even coordinates. `loops` is the chance that a wall is knocked out. */
export function maze(random: Random, height: number, width: number, loops = 0): number[][] {
  const rows = fillGrid(height, width, (): number => 1);
  rows[0][0] = 0;
  for (const stack = [[0, 0]]; stack.length > 0;) {
    const [r, c] = stack.at(-1)!;
    const ways = FOUR_WAYS.filter(([dr, dc]) => rows[r + 2 * dr]?.[c + 2 * dc] === 1);
    if (ways.length === 0) {
      stack.pop();
      continue;
    }
    const [dr, dc] = random.pick(ways);
    rows[r + dr][c + dc] = rows[r + 2 * dr][c + 2 * dc] = 0;
    stack.push([r + 2 * dr, c + 2 * dc]);
  }
  return loops > 0 ? mapGrid(rows, (wall) => Number(wall === 1 && !random.chance(loops))) : rows;
}
