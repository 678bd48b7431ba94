import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell, GridScene } from '../../../judge/problem/scene.ts';
import { character, grid, int32 } from '../../../judge/problem/shapes/shape.ts';
import type { StateSpace } from '../../../judge/search/space.ts';
import { direction, gridScene, neighbours, OPEN, showPlace, WALL } from '../../kit/grids.ts';

export type Args = [grid: string[][]];

/** Two places: at the start, or just after a push. */
export type Position = { crate: number; porter: number };

export const MAX_SIDE = 20;

function startOf(rows: string[][]): Position {
  const cells = rows.flat();
  return { crate: cells.indexOf('B'), porter: cells.indexOf('S') };
}

/** One move is a walk of any length, and then a push. */
export function pushes(rows: string[][]): StateSpace<Position> {
  const cells = rows.flat();
  const floorBeside = cells.map((_, place) =>
    neighbours(rows, place).filter((to) => cells[to] !== '#'),
  );
  return {
    starts: [startOf(rows)],
    next({ crate, porter }) {
      const walked = new Set([porter]);
      const sides = floorBeside[crate];
      for (const place of walked) {
        if (sides.every((side) => walked.has(side))) break;
        for (const to of floorBeside[place]) if (to !== crate) walked.add(to);
      }
      return sides
        .filter((to) => walked.has(2 * crate - to) && sides.includes(2 * crate - to))
        .map((to) => ({ crate: to, porter: crate }));
    },
    isGoal: ({ crate }) => cells[crate] === 'T',
    key: ({ crate, porter }) => crate * cells.length + porter,
  };
}

const storeroom = (rows: string[][], { crate, porter }: Position): GridScene =>
  gridScene(rows, (cell, place): Cell => {
    if (place === crate) return { text: 'B', tone: cell === 'T' ? 'good' : 'warn' };
    if (place === porter) return { text: 'S', tone: 'accent' };
    if (cell === 'T') return { text: 'T', tone: 'good' };
    return cell === '#' ? WALL : OPEN;
  });

export default {
  calling: functionCall(
    'minPushBox',
    { grid: grid(character('.#SBT'), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }) },
    int32(),
  ),
  rules: [
    {
      text: '`grid` has exactly one `"S"`, one `"B"` and one `"T"`.',
      holds: (rows) =>
        [...'SBT'].every((mark) => rows.flat().filter((cell) => cell === mark).length === 1),
    },
  ],
  // A search over every pair of places is sound, but with a priority queue costs about 1.8e10.
  gasLimit: 3e10,
  picture: (rows) => storeroom(rows, startOf(rows)),
  meanings: { accent: 'porter', warn: 'crate', good: 'target' },
  search: {
    space: pushes,
    unit: 'push/pushes',
    label: ({ crate, porter }, rows) =>
      `crate ${showPlace(rows, crate)}, porter ${showPlace(rows, porter)}`,
    move(from, to, rows) {
      const behind = 2 * from.crate - to.crate;
      const push = `push ${direction(rows, from.crate, to.crate)}`;
      return behind === from.porter ? push : `walk to ${showPlace(rows, behind)} and ${push}`;
    },
    scene: (position, rows) => storeroom(rows, position),
    place: ({ crate }) => crate,
  },
} satisfies Definition<Args, Position>;
