import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { solve } from '../../../judge/problem/reference.ts';
import { EIGHT_WAYS, neighbours } from '../../kit/grids.ts';
import {
  everyGrid,
  fillGrid,
  mapGrid,
  maze,
  openGrid,
  rotateHalf,
  scattered,
  serpentine,
  transpose,
} from '../../kit/mazes.ts';
import definition, { type Args, MAX_SIDE } from './definition.ts';

/** Sets the first and the last cell. Both are firm by default. */
function withCorners(marsh: number[][], first = 0, last = 0): Args {
  const end = marsh.length - 1;
  return [mapGrid(marsh, (bog, r, c) => (r + c === 0 ? first : r + c === 2 * end ? last : bog))];
}

/** One path that never touches itself, so has no short cut. It may step in any direction. */
function winding(random: Random, side: number): Args {
  const layout = openGrid(side);
  const path = [0];
  // A cell may be entered only from the first cell of the path that touched it.
  const touchedBy = new Map([[0, -1]]);
  const tried = new Set(path);
  while (path.at(-1) !== side * side - 1) {
    const end = path.at(-1)!;
    const around = neighbours(layout, end, EIGHT_WAYS);
    for (const place of around) if (!touchedBy.has(place)) touchedBy.set(place, end);
    const onward = around.filter((place) => touchedBy.get(place) === end && !tried.has(place));
    if (onward.length === 0) path.pop();
    else path.push(random.pick(onward));
    tried.add(path.at(-1)!);
  }
  const firm = new Set(path);
  return [mapGrid(layout, (_, r, c) => Number(!firm.has(r * side + c)))];
}

/** Floods one cell of the shortest path after another, for as long as some path is left. */
function detour(random: Random, side: number): Args {
  const marsh = openGrid(side);
  let route = solve<Args, number>(definition, [marsh]).path!;
  for (let tries = 0; tries < side * side; tries++) {
    const place = random.pick(route.slice(1, -1));
    const [row, column] = [marsh[Math.floor(place / side)], place % side];
    row[column] = 1;
    const longer = solve<Args, number>(definition, [marsh]).path;
    if (longer) route = longer;
    else row[column] = 0;
  }
  return [marsh];
}

export default {
  examples: [
    {
      args: [
        [
          [0, 0, 1],
          [1, 1, 0],
          [0, 1, 0],
        ],
      ],
      expected: 4,
      note: 'Go right, then diagonally down to (1, 2), then down. That is three steps, and four cells.',
    },
    {
      args: [
        [
          [0, 0, 0, 1],
          [0, 1, 1, 0],
          [0, 1, 0, 0],
          [0, 1, 1, 0],
        ],
      ],
      expected: 6,
      note: 'The way down the left side ends in bog. The best path is (0, 0), (0, 1), (0, 2), (1, 3), (2, 3), (3, 3).',
    },
    {
      args: [
        [
          [0, 0, 1],
          [1, 1, 1],
          [1, 0, 0],
        ],
      ],
      expected: -1,
      note: 'The middle row is all bog, so the marsh cannot be crossed.',
    },
  ],
  presets: [
    { title: 'All firm', args: [openGrid(8)] },
    { title: 'To and fro', args: [serpentine(9, 9)] },
  ],
  groups: {
    tiny: () => [1, 2].flatMap((side) => everyGrid(side, side, [0, 1])).map((marsh) => [marsh]),
    'blocked corners': (random) => [
      ...times(18, (i) =>
        withCorners(
          scattered(random, 3 + (i % 7), 3 + (i % 7), 0.2),
          Number(i % 3 !== 0),
          Number(i % 3 !== 1),
        ),
      ),
      withCorners(openGrid(MAX_SIDE), 1, 0),
      withCorners(openGrid(MAX_SIDE), 0, 1),
      [fillGrid(MAX_SIDE, MAX_SIDE, () => 1)],
    ],
    scattered: (random) =>
      times(100, (i) => {
        const side = 3 + (i % 12);
        return withCorners(scattered(random, side, side, random.int(15, 50) / 100));
      }),
    'winding paths': (random) =>
      [...times(60, (i) => 5 + (i % 20)), 40, 70, MAX_SIDE].map((side) => winding(random, side)),
    'forced detours': (random) => times(40, (i) => detour(random, 4 + (i % 7))),
    'cut in two': (random) =>
      times(14, (i) => {
        const side = 4 + i;
        const ditch = random.int(1, side - 2);
        const marsh = mapGrid(scattered(random, side, side, 0.1), (bog, r) =>
          r === ditch ? 1 : bog,
        );
        return withCorners(i % 2 === 0 ? marsh : transpose(marsh));
      }),
    mazes: (random) =>
      [7, 9, 11, 13, 15, 17, 21, 25, 31, 45, 61, 99].map((side) => [
        maze(random, side, side, 0.03),
      ]),
    'longest paths': () =>
      [5, 13, 33, MAX_SIDE].flatMap((side) => [
        withCorners(serpentine(side, side)),
        withCorners(rotateHalf(transpose(serpentine(side, side)))),
      ]),
    largest: (random) => [
      [openGrid(MAX_SIDE)],
      [fillGrid(MAX_SIDE, MAX_SIDE, (r, c) => (r + c) % 2)],
      [fillGrid(MAX_SIDE, MAX_SIDE, (r) => Number(r === MAX_SIDE - 2))],
      ...[0.15, 0.45].map((bog) => withCorners(scattered(random, MAX_SIDE, MAX_SIDE, bog))),
    ],
  },
} satisfies Cases<Args>;
