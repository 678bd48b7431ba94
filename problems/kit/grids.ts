/** For problems on a grid. A place is a cell's index in reading order, which also serves as a key. */
import { times } from '../../judge/base/sequences.ts';
import type { Cell, GridScene } from '../../judge/problem/scene.ts';
import type { StateSpace } from '../../judge/search/space.ts';

export type Step = readonly [rows: number, columns: number];

/** Right, left, down, up. */
export const FOUR_WAYS: Step[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
export const EIGHT_WAYS: Step[] = [...FOUR_WAYS, [1, 1], [1, -1], [-1, 1], [-1, -1]];

type Rows<T> = ArrayLike<T>[];

export const rowAndColumn = (rows: Rows<unknown>, place: number): [number, number] => [
  Math.floor(place / rows[0].length),
  place % rows[0].length,
];

export const cellAt = <T>(rows: Rows<T>, place: number): T =>
  rows[Math.floor(place / rows[0].length)][place % rows[0].length];

export const lastPlace = (rows: Rows<unknown>): number => rows.length * rows[0].length - 1;

export const placesWhere = <T>(rows: Rows<T>, holds: (cell: T) => boolean): number[] =>
  times(lastPlace(rows) + 1, (place) => place).filter((place) => holds(cellAt(rows, place)));

/** The places one step away that lie inside the grid, in the order of `ways`. */
export function neighbours(rows: Rows<unknown>, place: number, ways = FOUR_WAYS): number[] {
  const width = rows[0].length;
  const [r, c] = [Math.floor(place / width), place % width];
  const found = [];
  for (const [dr, dc] of ways) {
    if (r + dr >= 0 && r + dr < rows.length && c + dc >= 0 && c + dc < width)
      found.push(place + dr * width + dc);
  }
  return found;
}

/** Any way from the top left to the bottom right. A problem adds what each step costs. */
export const cornerToCorner = (rows: Rows<unknown>): StateSpace<number> => ({
  starts: [0],
  next: (place) => neighbours(rows, place),
  isGoal: (place) => place === lastPlace(rows),
  key: (place) => place,
});

/** Such as `(2, 0)`. */
export const showPlace = (rows: Rows<unknown>, place: number): string =>
  `(${rowAndColumn(rows, place).join(', ')})`;

/** Such as `right` or `down-left`. */
export function direction(rows: Rows<unknown>, from: number, to: number): string {
  const [[r1, c1], [r2, c2]] = [rowAndColumn(rows, from), rowAndColumn(rows, to)];
  return [r2 > r1 && 'down', r2 < r1 && 'up', c2 > c1 && 'right', c2 < c1 && 'left']
    .filter(Boolean)
    .join('-');
}

/** Most of a `Search` whose states are places on the grid in the first argument. */
export const walkingOnGrid = {
  place: (place: number): number => place,
  label: (place: number, rows: Rows<unknown>, ..._rest: unknown[]): string =>
    showPlace(rows, place),
  move: (from: number, to: number, rows: Rows<unknown>, ..._rest: unknown[]): string =>
    `go ${direction(rows, from, to)}`,
};

export const OPEN: Cell = { tone: 'open' };
export const WALL: Cell = { tone: 'wall' };

export function gridScene<T>(rows: Rows<T>, look: (cell: T, place: number) => Cell): GridScene {
  const cells = times(lastPlace(rows) + 1, (place) => look(cellAt(rows, place), place));
  return { kind: 'grid', width: rows[0].length, cells };
}

/** Marks the top left as the start `S`, and the bottom right as the goal `G`. */
export const cornersScene = <T>(rows: Rows<T>, look: (cell: T) => Cell): GridScene =>
  gridScene(rows, (cell, place) => {
    const { tone, text } = look(cell);
    const mark = (place === 0 ? 'S' : '') + (place === lastPlace(rows) ? 'G' : '');
    if (mark === '') return { tone, text };
    return {
      tone: tone === 'wall' ? tone : place === 0 ? 'accent' : 'good',
      text: text ? `${mark} ${text}` : mark,
    };
  });
