import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { neighbours } from '../../kit/grids.ts';
import {
  everyGrid,
  fillGrid,
  maze,
  openGrid,
  rotateHalf,
  scattered,
  serpentine,
  spiral,
  transpose,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { backSteps } from '../../kit/terrain.ts';
import definition, { type Args, islandsOf, MAX_SIDE } from './definition.ts';

const LAST = MAX_SIDE - 1;

const bayWhere = (side: number, isLand: (r: number, c: number) => boolean): Args => [
  fillGrid(side, side, (r, c) => Number(isLand(r, c))),
];

const bayOf = (side: number, land: Set<number>): Args =>
  bayWhere(side, (r, c) => land.has(r * side + c));

/** Scatters land, then sinks all but two islands: the largest two, or any two. */
function keepTwo(random: Random, side: number, density: number, keep: 'largest' | 'any'): Args {
  for (;;) {
    const islands = random.shuffle(islandsOf(scattered(random, side, side, density)));
    if (keep === 'largest') islands.sort((a, b) => b.size - a.size);
    if (islands.length >= 2) return bayOf(side, new Set([...islands[0], ...islands[1]]));
  }
}

/** Ragged shores on either side of a strait, so that the narrowest point may be anywhere. */
function strait(random: Random, side: number, reach = random.int(1, (side - 1) >> 1)): Args {
  const [west, east] = times(2, () => times(side, () => random.int(1, reach)));
  const [bay] = bayWhere(side, (r, c) => c < west[r] || c >= side - east[r]);
  return [random.chance(0.5) ? bay : transpose(bay)];
}

/** A ring of land along the edge, with a rock in its lagoon. */
function atoll(random: Random, side: number): Args {
  const [row, column] = times(2, () => random.int(2, side - 3));
  return bayWhere(
    side,
    (r, c) => r % (side - 1) === 0 || c % (side - 1) === 0 || (r === row && c === column),
  );
}

/** A shore along two edges that meet, with a rock in the bend. The causeway may run any way. */
function cove(random: Random, side: number): Args {
  const [row, column] = times(2, () => random.pick([0, side - 1]));
  const [rockRow, rockColumn] = [row, column].map((edge) =>
    Math.abs(edge - random.int(2, side - 2)),
  );
  return bayWhere(side, (r, c) => r === row || c === column || (r === rockRow && c === rockColumn));
}

/** Makes land of the corridors of a smaller grid, and puts a rock in the far corner. */
const windingIsland = (side: number, walls: number[][]): Args =>
  bayWhere(side, (r, c) => walls[r]?.[c] === 0 || (r === side - 1 && c === side - 1));

/** Land everywhere but for a moat of `width` round the top left square. */
const moat = (side: number, width: number): Args =>
  bayWhere(side, (r, c) => r + c === 0 || r + c > width);

const bothWaysUp = ([bay]: Args): Args[] => [[bay], [rotateHalf(bay)]];

/** Two islands that take turns to grow, and never touch. Growth from the newest land makes arms. */
function grown(random: Random, side: number): Args {
  const layout = openGrid(side);
  const islands = times(2, () => [random.int(0, side * side - 1)]);
  const reaching = random.pick([0, 0.7, 1]);
  for (let left = random.int(0, side * side); left > 0; left--) {
    const [own, other] = random.chance(0.5) ? islands : islands.toReversed();
    const from = random.chance(reaching) ? own.at(-1)! : random.pick(own);
    const to = random.pick(neighbours(layout, from));
    if (!own.includes(to) && !neighbours(layout, to).some((place) => other.includes(place)))
      own.push(to);
  }
  return bayOf(side, new Set(islands.flat()));
}

/** Nearly all land. One cape, in the given row, comes nearest to the reef along the right edge. */
const cape = (random: Random, row: number): Args => {
  const shore = LAST - random.int(4, 7);
  return bayWhere(MAX_SIDE, (r, c) => c < shore + Number(r === row) || c === LAST);
};

export default {
  examples: [
    {
      args: [
        [
          [1, 1, 0, 0],
          [1, 0, 0, 0],
          [0, 0, 0, 1],
          [0, 0, 0, 1],
        ],
      ],
      expected: 3,
      note: 'Fill (1, 1), (1, 2) and (1, 3), for instance. The closest squares of land are four steps apart, with three squares of water between them.',
    },
    {
      args: [
        [
          [1, 1, 0],
          [0, 0, 1],
          [0, 0, 1],
        ],
      ],
      expected: 1,
      note: 'Touching at a corner does not join the islands. One load at (0, 2) does.',
    },
    {
      args: [
        [
          [1, 0, 0, 0, 1],
          [1, 0, 0, 0, 1],
          [1, 0, 0, 0, 1],
          [1, 0, 0, 0, 1],
          [1, 1, 0, 0, 1],
        ],
      ],
      expected: 2,
      note: 'The strait is narrowest in the bottom row, far from the first square of land.',
    },
  ],
  presets: [
    {
      title: 'A rock in a lagoon',
      args: bayWhere(11, (r, c) => r % 10 === 0 || c % 10 === 0 || (r === 4 && c === 5)),
    },
    {
      title: 'Two headlands',
      args: bayWhere(12, (r, c) => c + Math.abs(r - 3) < 4 || 11 - c + Math.abs(r - 8) < 4),
    },
  ],
  groups: {
    small: (random) => [
      ...[2, 3]
        .flatMap((side) => everyGrid(side, side, [0, 1]))
        .filter((bay) => islandsOf(bay).length === 2)
        .map((bay): Args => [bay]),
      ...steered<Args, number>(definition, {
        count: 1900,
        draws: 3200,
        draw: () => grown(random, random.pick([4, 4, 5, 5, 5, 6, 6, 7, 8])),
        kindOf: ({ expected, path }, bay) => [expected, bay.length, backSteps(bay, path)],
      }),
    ],
    'ragged islands': (random) =>
      times(80, (i) => keepTwo(random, 4 + (i % 20), 0.4, i % 2 === 0 ? 'any' : 'largest')),
    straits: (random) => times(40, (i) => strait(random, 5 + (i % 20))),
    coves: (random) => times(32, (i) => cove(random, 5 + (i % 6))),
    atolls: (random) => times(16, (i) => atoll(random, 5 + i)),
    'winding islands': (random) =>
      times(12, (i) => windingIsland(8 + i, maze(random, 5 + i, random.int(3, 5 + i)))).flatMap(
        bothWaysUp,
      ),
    // Joined without a separator, (1, 1c) and (11, c) make the same key.
    'rocks whose keys collide': (random) =>
      times(6, (i) => {
        const side = random.int(17, 22);
        return bayOf(side, new Set([side + 10 + i, 11 * side + i]));
      }),
    'opposite corners': (random) => [
      ...[3, 5, 9, 14, 20, 27, 35, 45, 56, 68, 82].map((side) =>
        bayOf(
          side,
          new Set(
            random.pick([
              [0, side * side - 1],
              [side - 1, side * (side - 1)],
            ]),
          ),
        ),
      ),
      bayOf(MAX_SIDE, new Set([0, MAX_SIDE * MAX_SIDE - 1])),
      bayOf(MAX_SIDE, new Set([LAST, MAX_SIDE * LAST])),
    ],
    // A queue that is too short for the island loses the cape, early or late.
    capes: (random) => [0, 30, 60, LAST].map((row) => cape(random, row)),
    'largest bays': (random) => [
      ...bothWaysUp(moat(MAX_SIDE, 1)),
      ...bothWaysUp(windingIsland(MAX_SIDE, serpentine(LAST - 2, MAX_SIDE))),
      windingIsland(MAX_SIDE, spiral(LAST - 4, LAST - 4)),
      bayWhere(MAX_SIDE, (r) => r === 0 || r === LAST),
      bayWhere(MAX_SIDE, (_, c) => c === 0 || c === LAST),
      // Comparing every pair of squares is allowed, so no two islands are both large.
      ...bothWaysUp(bayWhere(MAX_SIDE, (r) => r < 48 || r > 97)),
      strait(random, MAX_SIDE, 20),
      atoll(random, MAX_SIDE),
      keepTwo(random, MAX_SIDE, 0.52, 'largest'),
    ],
  },
} satisfies Cases<Args>;
