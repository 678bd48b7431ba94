import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  everyGrid,
  fillGrid,
  mapGrid,
  maze,
  rotateHalf,
  scattered,
  serpentine,
  spiral,
  transpose,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, everyGridUpTo, hTree, inverted, terrain } from '../../kit/terrain.ts';
import definition, { type Args, MAX_SIDE } from './definition.ts';

const drawn = (...rows: string[]): Args => [rows.map((row) => [...row])];

/** A maze's corridors become land, and its walls sea. */
const charted = (walls: number[][]): Args => [mapGrid(walls, (wall) => (wall ? '0' : '1'))];

const chequered = (height: number, width: number): number[][] =>
  fillGrid(height, width, (r, c) => (r + c) % 2);

/** Islands within lakes within islands. */
const rings = (height: number, width: number): number[][] =>
  fillGrid(height, width, (r, c) => Math.min(r, c, height - 1 - r, width - 1 - c) % 2);

/** Its teeth look like separate islands until the last row. */
const comb = (height: number, width: number): number[][] =>
  fillGrid(height, width, (r, c) => (r < height - 1 ? c % 2 : 0));

function smallChart(random: Random): Args {
  const walls = terrain(random, ...anySides(random, 8));
  return charted(random.chance(0.3) ? inverted(walls) : walls);
}

/** Land with none above it or to its left. A scan in reading order takes each for a new island. */
const headlands = (chart: string[][]): number =>
  chart.flatMap((row, r) =>
    row.filter((cell, c) => cell === '1' && row[c - 1] !== '1' && chart[r - 1]?.[c] !== '1'),
  ).length;

export default {
  examples: [
    {
      args: drawn('11001', '01001', '00100'),
      expected: 3,
      note: 'One island has three cells and another has two. The cell at (2, 2) touches the first only at a corner, so it is a third.',
    },
    {
      args: drawn('1010', '1010', '1110'),
      expected: 1,
      note: 'The two arms are joined along the bottom row.',
    },
    { args: drawn('000', '000'), expected: 0, note: 'There is nothing but sea.' },
  ],
  presets: [
    { title: 'Islands in lakes', args: charted(rings(9, 9)) },
    { title: 'A comb', args: charted(comb(5, 9)) },
  ],
  groups: {
    small: (random) => [
      ...everyGridUpTo(6, [0, 1])
        .concat(everyGrid(3, 3, [0, 1]))
        .map(charted),
      ...steered<Args, number>(definition, {
        count: 1900,
        draws: 3200,
        draw: () => smallChart(random),
        kindOf: ({ expected }, chart) => [expected, headlands(chart)],
      }),
    ],
    archipelagos: (random) =>
      times(24, (i) =>
        charted(scattered(random, random.int(13, 36), random.int(13, 36), 0.35 + (i % 4) / 10)),
      ),
    'rings, combs and spirals': (random) =>
      [rings, comb, spiral, chequered].flatMap((make) =>
        times(8, (i) => {
          const walls = make(random.int(3, 15), random.int(3, 15));
          const upright = i % 2 === 0 ? walls : transpose(walls);
          return charted(i < 4 ? upright : rotateHalf(upright));
        }),
      ),
    'broken mazes': (random) =>
      times(24, (i) =>
        charted(
          mapGrid(maze(random, random.int(5, 17), random.int(5, 17)), (wall) =>
            random.chance((i % 4) / 40) ? 1 : wall,
          ),
        ),
      ),
    'long and thin': (random) =>
      [
        ...[0, 0.3, 1].map((sea) => scattered(random, 1, MAX_SIDE, sea)),
        chequered(1, MAX_SIDE),
        chequered(3, MAX_SIDE),
        scattered(random, 12, MAX_SIDE, 0.45),
      ].flatMap((walls) => [charted(walls), charted(transpose(walls))]),
    // Gaps in the last rows vary the answer, and leave the frontier nearly as wide.
    'wide frontiers': (random) =>
      [3, 4, 5, 5, 6].map((levels) =>
        charted(
          mapGrid(hTree(levels), (wall, r) =>
            r > 2 ** (levels + 2) - 7 && random.chance(0.1) ? 1 : wall,
          ),
        ),
      ),
    'wide frontiers, for a scan in another order': () =>
      [transpose(hTree(6)), rotateHalf(hTree(6))].map(charted),
    largest: (random) => [
      charted(serpentine(MAX_SIDE, MAX_SIDE)),
      charted(chequered(MAX_SIDE, MAX_SIDE)),
      charted(fillGrid(MAX_SIDE, MAX_SIDE, () => 0)),
      charted(scattered(random, MAX_SIDE, MAX_SIDE, 0.42)),
    ],
  },
} satisfies Cases<Args>;
