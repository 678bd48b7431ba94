import type { Random } from '../../../judge/base/random.ts';
import { largest, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { fillGrid, fourTurns, scattered } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, everyGridUpTo, inverted, specks, terrain } from '../../kit/terrain.ts';
import definition, { type Args, MAX_CELLS } from './definition.ts';

const SQUARE_SIDE = Math.sqrt(MAX_CELLS);

/** `taps` holds places in reading order. */
const withTaps = (height: number, width: number, taps: number[]): Args => [
  fillGrid(height, width, (r, c) => Number(!taps.includes(r * width + c))),
];

const withAnyTaps = (random: Random, height: number, width: number, count: number): Args =>
  withTaps(
    height,
    width,
    times(count, () => random.int(0, height * width - 1)),
  );

const turned = ([site]: Args, way: number): Args => [fourTurns(site)[way % 4]];

const hasTap = ([site]: Args): boolean => site.flat().includes(0);

function smallSite(random: Random): Args {
  const sides = anySides(random, 7);
  return [inverted(random.chance(0.25) ? terrain(random, ...sides) : specks(random, ...sides, 6))];
}

export default {
  examples: [
    {
      args: [
        [
          [1, 1, 1],
          [1, 1, 0],
          [1, 1, 1],
        ],
      ],
      expected: [
        [3, 2, 1],
        [2, 1, 0],
        [3, 2, 1],
      ],
      note: 'There is one tap. The pitch at (0, 1) is two steps from it, because no step is diagonal.',
    },
    {
      args: [
        [
          [0, 1, 1, 1],
          [1, 1, 1, 1],
          [1, 1, 1, 0],
        ],
      ],
      expected: [
        [0, 1, 2, 2],
        [1, 2, 2, 1],
        [2, 2, 1, 0],
      ],
      note: 'Each pitch uses the nearer tap. From (0, 3), that is the one two steps below.',
    },
    {
      args: [[[1, 1, 0, 0, 1]]],
      expected: [[2, 1, 0, 0, 1]],
      note: 'A site may have only one row. The answer is still a list of rows.',
    },
  ],
  presets: [
    { title: 'Four taps', args: withTaps(9, 12, [13, 33, 77, 107]) },
    { title: 'One tap in a corner', args: withTaps(7, 7, [42]) },
  ],
  groups: {
    small: (random) => [
      ...everyGridUpTo(6, [0, 1])
        .map((site): Args => [site])
        .filter(hasTap),
      ...steered<Args, number>(definition, {
        count: 2000,
        draws: 2800,
        draw: () => smallSite(random),
        kindOf: ({ expected }, site) => [
          largest((expected as number[][]).flat()),
          Math.sign(site.length - site[0].length),
        ],
      }),
    ],
    'few taps': (random) =>
      times(40, (i) => withAnyTaps(random, random.int(8, 16), random.int(8, 16), 1 + (i % 5))),
    'a tap in a corner': (random) =>
      times(24, (i) => {
        const width = 2 + i;
        return turned(withTaps(random.int(2, 12), width, [i % 8 < 4 ? 0 : width - 1]), i);
      }),
    'long and thin': (random) =>
      times(20, (i) =>
        turned(withAnyTaps(random, 1 + (i % 3), random.int(15, 30 + 15 * i), 1 + (i % 4)), i),
      ),
    'longest walks': () => times(4, (way) => turned(withTaps(1, MAX_CELLS, [0]), way)),
    // Keys such as r * 1000 + c collide on these.
    'two long rows or columns': (random) =>
      times(2, (way) => turned(withAnyTaps(random, 2, MAX_CELLS / 2, 3), way)),
    // Nearly every pitch is queued at the start, and a queue that is too short loses some.
    'taps nearly everywhere': (random) => [[scattered(random, SQUARE_SIDE, SQUARE_SIDE, 0.08)]],
    largest: (random) => [
      withTaps(SQUARE_SIDE, SQUARE_SIDE, [SQUARE_SIDE - 1]),
      withAnyTaps(random, 80, MAX_CELLS / 80, 12),
      [fillGrid(SQUARE_SIDE, SQUARE_SIDE, () => 0)],
      // Thousands of taps and thousands of dry pitches, so that trying every pair is too slow.
      [fillGrid(SQUARE_SIDE, SQUARE_SIDE, (r) => Number(r >= SQUARE_SIDE / 2))],
      [scattered(random, SQUARE_SIDE, SQUARE_SIDE, 0.7)],
    ],
  },
} satisfies Cases<Args>;
