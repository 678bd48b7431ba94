/** Grids of mixed styles, for steering among. As in mazes.ts, 0 is an open cell and 1 a wall. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { cellAt, FOUR_WAYS, lastPlace, neighbours, placesWhere, rowAndColumn } from './grids.ts';
import { everyGrid, fillGrid, mapGrid, maze, openGrid, rotateHalf, scattered } from './mazes.ts';

/** Every grid of at most `cells` cells over `values`, whatever its shape. */
export const everyGridUpTo = <T>(cells: number, values: T[]): T[][][] =>
  times(cells, (r) =>
    times(Math.floor(cells / (r + 1)), (c) => everyGrid(r + 1, c + 1, values)),
  ).flat(2);

/** A height and a width, mostly from 3 to `most`. One in eight is a strip, and may be longer. */
export function anySides(random: Random, most: number): [height: number, width: number] {
  if (random.chance(7 / 8)) return [random.int(3, most), random.int(3, most)];
  const [short, long] = [random.int(1, 3), random.int(2, 2 * most)];
  return random.chance(0.5) ? [short, long] : [long, short];
}

/** Flips up to `most` cells, in place. That opens short cuts and closes ways. */
export function chipped(random: Random, walls: number[][], most: number): number[][] {
  for (let left = random.int(0, most); left > 0; left--)
    random.pick(walls)[random.int(0, walls[0].length - 1)] ^= 1;
  return walls;
}

/**
 * One path from corner to corner that never touches itself, so has no short cut. `straying` is the
 * chance that a step keeps as far from the goal as it can.
 */
export function trail(
  random: Random,
  height: number,
  width: number,
  { ways = FOUR_WAYS, straying = 0.5 } = {},
): number[][] {
  const walls = fillGrid(height, width, (): number => 1);
  const progress = (place: number): number => Math.floor(place / width) + (place % width);
  const path = [0];
  // A cell may be entered only from the first cell of the path that touched it.
  const touched = new Set(path);
  const untried: number[][] = [];
  while (path.at(-1) !== lastPlace(walls)) {
    const end = path.at(-1)!;
    const onward = (untried[end] ??= random.shuffle(
      neighbours(walls, end, ways).filter((place) => !touched.has(place) && touched.add(place)),
    ));
    if (random.chance(straying)) onward.sort((a, b) => progress(b) - progress(a));
    if (onward.length === 0) path.pop();
    else path.push(onward.pop()!);
  }
  for (const place of path) walls[Math.floor(place / width)][place % width] = 0;
  return walls;
}

/** Straight walls across open ground, which leave pockets and several ways round. */
function fences(random: Random, height: number, width: number): number[][] {
  const walls = openGrid(height, width);
  for (let left = random.int(1, (height + width) >> 1); left > 0; left--) {
    const [dr, dc] = random.pick(FOUR_WAYS);
    let [r, c] = [random.int(0, height - 1), random.int(0, width - 1)];
    for (let length = random.int(2, 8); length > 0 && walls[r]?.[c] === 0; length--) {
      walls[r][c] = 1;
      [r, c] = [r + dr, c + dc];
    }
  }
  return walls;
}

/** Scattered walls, fences, a maze or a trail, either way up. */
export function terrain(random: Random, height: number, width: number): number[][] {
  const walls = random.pick([
    () => scattered(random, height, width, random.int(5, 55) / 100),
    () => fences(random, height, width),
    () => chipped(random, maze(random, height, width), 3),
    () => chipped(random, trail(random, height, width), 5),
  ])();
  return random.chance(0.5) ? walls : rotateHalf(walls);
}

/** Where a few cells, often on the border, are 1 and all the others 0. */
export function specks(random: Random, height: number, width: number, most: number): number[][] {
  const rows = openGrid(height, width);
  const along = (side: number): number =>
    random.chance(0.25) ? random.pick([0, side - 1]) : random.int(0, side - 1);
  for (let left = random.int(1, most); left > 0; left--) rows[along(height)][along(width)] = 1;
  return rows;
}

export const inverted = (walls: number[][]): number[][] => mapGrid(walls, (wall) => 1 - wall);

/** Whether a path ever goes up, and whether it ever goes left. */
export function backSteps(rows: unknown[][], path: number[] = []): boolean[] {
  const cells = path.map((place) => rowAndColumn(rows, place));
  return [0, 1].map((axis) => cells.some((cell, i) => i > 0 && cell[axis] < cells[i - 1][axis]));
}

/**
 * An H-tree, `2 ** (levels + 2)` cells high, whose trunk is the only open cell of the top row. Its
 * `4 ** levels` tips are all equally far from there, and each forks once more. A queue so holds over
 * twice that many cells, far more than open ground asks of it, and must lose none of the tips.
 */
export function hTree(levels: number): number[][] {
  const centre = 2 ** (levels + 1) - 1;
  const walls = fillGrid(2 * centre + 2, 2 * centre + 1, (r, c) =>
    Number(c !== centre || r > centre),
  );
  function branch(r: number, c: number, arm: number): void {
    if (arm < 2) return;
    for (let step = -arm; step <= arm; step++)
      walls[r][c + step] = walls[r + step][c - arm] = walls[r + step][c + arm] = 0;
    for (const dr of [-arm, arm]) for (const dc of [-arm, arm]) branch(r + dr, c + dc, arm / 2);
  }
  branch(centre + 1, centre, 2 ** levels);

  const isDeadEnd = (place: number): boolean =>
    neighbours(walls, place).filter((beside) => cellAt(walls, beside) === 0).length === 1;
  const tips = placesWhere(walls, (wall) => wall === 0)
    .slice(1)
    .filter(isDeadEnd);
  for (const fork of tips.flatMap((tip) => neighbours(walls, tip).filter(isDeadEnd))) {
    const [r, c] = rowAndColumn(walls, fork);
    walls[r][c] = 0;
  }
  return walls;
}
