import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { Cell, GridScene } from '../../../judge/problem/scene.ts';
import { character, grid, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  direction,
  gridScene,
  neighbours,
  OPEN,
  showPlace,
  WALL,
} from '../../kit/grids.ts';

export type Args = [grid: string[]];

/** Bit `i` of the mask is set once `KEYS[i]` is held. */
type Caretaker = { place: number; mask: number };

export const MAX_SIDE = 30;
export const KEYS = 'abcdef';
export const DOORS = 'ABCDEF';

const lettersIn = (rows: string[]): string[] => rows.join('').match(/[a-f]/gi) ?? [];
const keyCount = (rows: string[]): number => lettersIn(rows).length / 2;

/** The bit that `cell` stands for among `letters`, or 0 if it is none of them. */
const bitOf = (letters: string, cell: string): number =>
  letters.includes(cell) ? 1 << letters.indexOf(cell) : 0;

/** Keys that are held, and their doors, are drawn as floor. */
const floorPlan = (rows: string[], mask: number): GridScene =>
  gridScene(rows, (cell): Cell => {
    if (cell === '#') return WALL;
    if (cell === '.' || mask & bitOf(KEYS, cell.toLowerCase())) return OPEN;
    return { text: cell, tone: cell === '@' ? 'accent' : KEYS.includes(cell) ? 'good' : 'warn' };
  });

export default {
  calling: functionCall(
    'shortestPathAllKeys',
    {
      grid: grid(character(`.#@${KEYS}${DOORS}`), {
        rows: [1, MAX_SIDE],
        columns: [1, MAX_SIDE],
        textRows: true,
      }),
    },
    int32(),
  ),
  rules: [
    { text: '`grid` has exactly one `@`.', holds: (rows) => rows.join('').split('@').length === 2 },
    {
      text: 'The keys are the first 1 to 6 letters of the alphabet. Each appears once as a key and once as a door, and there are no other doors.',
      holds(rows) {
        const count = keyCount(rows);
        const wanted = DOORS.slice(0, count) + KEYS.slice(0, count);
        return count >= 1 && lettersIn(rows).sort().join('') === wanted;
      },
    },
  ],
  // A key goes together with its door, and the last pair takes over their letter.
  *smaller(rows) {
    const last = keyCount(rows) - 1;
    if (last === 0) return;
    for (let gone = 0; gone <= last; gone++) {
      const without = (row: string, letters: string): string =>
        row.replace(letters[gone], '.').replace(letters[last], letters[gone]);
      yield [rows.map((row) => without(without(row, KEYS), DOORS))];
    }
  },
  picture: (rows) => floorPlan(rows, 0),
  meanings: { good: 'key', warn: 'door' },
  search: {
    space(rows) {
      const cells = rows.join('');
      const everyKey = (1 << keyCount(rows)) - 1;
      return {
        starts: [{ place: cells.indexOf('@'), mask: 0 }],
        next: ({ place, mask }) =>
          neighbours(rows, place)
            .filter((to) => cells[to] !== '#' && (bitOf(DOORS, cells[to]) & ~mask) === 0)
            .map((to) => ({ place: to, mask: mask | bitOf(KEYS, cells[to]) })),
        isGoal: ({ mask }) => mask === everyKey,
        key: ({ place, mask }) => (place << KEYS.length) | mask,
      };
    },
    place: ({ place }) => place,
    mask: ({ mask }, rows) => ({ value: mask, bits: keyCount(rows) }),
    unit: 'step',
    label({ place, mask }, rows) {
      const held = [...KEYS].filter((key) => mask & bitOf(KEYS, key)).join('');
      return `${showPlace(rows, place)} with ${held || 'no keys'}`;
    },
    move(from, to, rows) {
      const cell = cellAt(rows, to.place);
      const go = `go ${direction(rows, from.place, to.place)}`;
      if (to.mask !== from.mask) return `${go} and take key ${cell}`;
      return DOORS.includes(cell) ? `${go} through door ${cell}` : go;
    },
    scene: ({ mask }, rows) => floorPlan(rows, mask),
  },
} satisfies Definition<Args, Caretaker>;
