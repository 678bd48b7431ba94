import type { Random } from '../../../judge/base/random.ts';
import { chunks, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { assortment, bred, movesAlong, withCellChanged } from '../../kit/breeding.ts';
import { placesWhere } from '../../kit/grids.ts';
import {
  everyGrid,
  fillGrid,
  mapGrid,
  maze,
  openGrid,
  scattered,
  serpentine,
  transpose,
} from '../../kit/mazes.ts';
import definition, { type Args, MAX_SIDE, type Snake } from './definition.ts';

type Floor = number[][];

/** A run of slides in one direction. */
type Leg = { down: boolean; level: boolean; slides: number };

const withFreeStart = (floor: Floor): Args => [floor.with(0, floor[0].with(0, 0).with(1, 0))];

const withFreeEnds = (floor: Floor): Args =>
  withFreeStart(floor.with(-1, floor.at(-1)!.with(-1, 0).with(-2, 0)));

const withBrick = (floor: Floor, place: number): Floor =>
  mapGrid(floor, (brick, r, c) => (r * floor.length + c === place ? 1 : brick));

/** Bricks everywhere, but for the cells that a snake needs to follow `legAt` to the goal. */
function tunnel(side: number, legAt: (index: number) => Leg): Floor {
  const floor = fillGrid(side, side, (): number => 1);
  let [r, c, level] = [0, 0, true];
  floor[0][0] = floor[0][1] = 0;
  for (let index = 0; r < side - 1 || c < side - 2; index++) {
    const leg = legAt(index);
    for (let i = 0; i < leg.slides && (leg.down ? r < side - 1 : c < side - 2); i++) {
      const [toRow, toColumn] = leg.down ? [r + 1, c] : [r, c + 1];
      // Only a level snake can have its tail in the bottom row.
      const toLevel = leg.level || toRow === side - 1;
      if (toLevel !== level) floor[r][c + 1] = floor[r + 1][c] = floor[r + 1][c + 1] = 0;
      [r, c, level] = [toRow, toColumn, toLevel];
      floor[r][c] = floor[level ? r : r + 1][level ? c + 1 : c] = 0;
    }
  }
  return floor;
}

/** Most legs go head first, because a passage one cell wide is what forces a turn. */
const anyTunnel = (random: Random, side: number): Floor =>
  tunnel(side, (index) => {
    const down = index % 2 === 1;
    return { down, level: random.chance(0.8) ? !down : down, slides: random.int(1, 5) };
  });

/** Forces a turn after every three slides. */
const staircase = (side: number): Floor =>
  tunnel(side, (index) => ({ down: index % 2 === 0, level: index % 2 === 1, slides: 3 }));

/** Routes that cross and part, and need different numbers of turns. */
function rivalTunnels(random: Random, side: number, count: number): Floor {
  const tunnels = times(count, () => anyTunnel(random, side));
  return fillGrid(side, side, (r, c) => Number(tunnels.every((floor) => floor[r][c] === 1)));
}

/** Makes a 2 × 2 square of every cell, so that the snake has room to turn anywhere. */
const widened = (walls: Floor): Floor =>
  fillGrid(2 * walls.length, 2 * walls.length, (r, c) => walls[r >> 1][c >> 1]);

/** A passage down the left leads to the goal. Another, along the top, is blind. */
const forked = (side: number): Floor =>
  fillGrid(side, side, (r, c) =>
    Number(!((r <= 2 && c < side - 3) || c === 1 || c === 2 || r >= side - 2)),
  );

function smallFloor(random: Random): Args {
  const side = random.pick([4, 4, 5, 5, 5, 6, 6, 7, 8]);
  if (random.chance(0.5)) return [rivalTunnels(random, side, random.int(1, 2))];
  return withFreeEnds(scattered(random, side, side, random.int(5, 18) / 100));
}

/** A turn, or else a slide, told apart by its direction and by how the snake lies. */
const moveKind = (from: Snake, to: Snake): string =>
  from.tail === to.tail ? 'turn' : `${to.tail === from.tail + 1} ${to.head === to.tail + 1}`;

export default {
  examples: [
    {
      args: [
        [
          [0, 0, 0],
          [1, 0, 0],
          [1, 0, 0],
        ],
      ],
      expected: 3,
      note: 'Slide right, then slide down twice. The snake stays level all the way.',
    },
    {
      args: [
        [
          [0, 0, 1, 1, 1],
          [0, 0, 1, 1, 1],
          [0, 1, 1, 1, 1],
          [0, 0, 1, 1, 1],
          [0, 0, 0, 0, 0],
        ],
      ],
      expected: 9,
      note: 'Turn upright and slide down three times, through the narrow gap. Turn level again, slide down once more, and slide right three times.',
    },
    {
      args: [
        [
          [0, 0, 0],
          [0, 1, 0],
          [0, 0, 0],
        ],
      ],
      expected: -1,
      note: 'The brick in the middle is in the way of every turn and every slide down. The snake cannot leave the top row.',
    },
  ],
  presets: [
    { title: 'A staircase', args: [staircase(11)] },
    {
      title: 'Narrow doors',
      args: [
        fillGrid(10, 10, (r, c) => Number((r === 3 && c !== 1) || (c === 5 && r > 3 && r !== 6))),
      ],
    },
  ],
  groups: {
    small: (random) => [
      ...everyGrid(1, 7, [0, 1]).map(([cells]): Args => [chunks([0, 0, ...cells], 3)]),
      ...bred(random, definition, {
        count: 2000,
        tries: 4200,
        draw: () => smallFloor(random),
        vary: (floor): Args => [withCellChanged(random, floor, (brick) => 1 - brick)],
        kindOf: ({ path, visits }, { length }) =>
          path.length > 0
            ? [length, path.length, assortment(movesAlong(path, moveKind))]
            : [length, visits.size >> 4],
      }),
    ],
    tiny: () => everyGrid(1, 2, [0, 1]).map(([bottom]) => [[[0, 0], bottom]]),
    scattered: (random) =>
      times(70, (i) => {
        const side = 3 + (i % 10);
        return withFreeEnds(scattered(random, side, side, random.int(8, 22) / 100));
      }),
    'one tunnel': (random) => times(40, (i) => [anyTunnel(random, 4 + (i % 20))]),
    'one brick in the tunnel': (random) =>
      times(36, (i) => {
        const floor = anyTunnel(random, 5 + (i % 9));
        const free = placesWhere(floor, (cell) => cell === 0);
        return [withBrick(floor, random.pick(free.slice(2, -2)))];
      }),
    'rival tunnels': (random) =>
      times(70, (i) => [rivalTunnels(random, 8 + (i % 23), 2 + (i % 2))]),
    'blocked goal': (random) =>
      times(8, (i) => {
        const side = random.int(3, 9);
        return [withBrick(openGrid(side), side * side - 1 - (i % 2))];
      }),
    // The head can reach the last cell, but only with the snake upright.
    'arriving upright': (random) =>
      times(6, () => {
        const side = random.int(4, 12);
        return [fillGrid(side, side, (r, c) => Number(r === side - 2 && c < side - 1))];
      }),
    'no way back': (random) => [
      ...times(12, (i): Args => [widened(maze(random, 5 + 2 * (i % 3), 5 + 2 * (i % 3), 0.1))]),
      [widened(serpentine(5, 5))],
      [widened(transpose(serpentine(5, 5)))],
    ],
    // Joined without a separator, (1, 11) and (11, 1) make the same key.
    'passages whose keys collide': (random) =>
      times(2, () => forked(random.int(18, 24))).flatMap((floor): Args[] => [
        [floor],
        [transpose(floor)],
      ]),
    'most turns': () => [6, 8, 14, 35, 47, 60, 77, 98, MAX_SIDE].map((side) => [staircase(side)]),
    'largest floors': (random) => [
      [openGrid(MAX_SIDE)],
      [fillGrid(MAX_SIDE, MAX_SIDE, (r) => Number(r === MAX_SIDE - 2))],
      withFreeStart(fillGrid(MAX_SIDE, MAX_SIDE, () => 1)),
      withFreeEnds(scattered(random, MAX_SIDE, MAX_SIDE, 0.05)),
      withFreeEnds(scattered(random, MAX_SIDE, MAX_SIDE, 0.12)),
      ...[false, true].map((downFirst): Args => [
        tunnel(MAX_SIDE, (index) => {
          const down = (index === 0) === downFirst;
          return { down, level: !down, slides: MAX_SIDE };
        }),
      ]),
      ...[1, 2, 4].map((count): Args => [rivalTunnels(random, MAX_SIDE, count)]),
    ],
  },
} satisfies Cases<Args>;
