import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, countingFrom, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_VALUE } from './definition.ts';

/** Three odd values never add up to 0, so the answer stays short though no pair can be ruled out. */
function mostlyOdd(random: Random, length: number): Args {
  const halves = anyInts(random, length, -MAX_VALUE / 2, MAX_VALUE / 2 - 1);
  return [random.shuffle(halves.map((half, at) => 2 * half + (at % 40 === 0 ? 0 : 1)))];
}

const FACTORS = [
  31, 100, 131, 256, 1000, 1001, 1009, 1024, 3001, 10_000, 10_007, 20_001, 32_768, 65_536,
];

/** The triples that start `a, b` and `a - 1, b + factor`, with `b` on either side of 0 or not. */
function sameKey(factor: number): Args[] {
  const half = factor >> 1;
  return [
    [-factor - 2, -half],
    [-2 * factor - 4, 1],
  ]
    .map(([a, b]): Args => [[a, b, -a - b, a - 1, b + factor, 1 - a - b - factor]])
    .filter(([nums]) => nums.every((num) => Math.abs(num) <= MAX_VALUE));
}

export default {
  examples: [
    {
      args: [[3, -2, 1, -4, 1, 2]],
      expected: [
        [-4, 1, 3],
        [-2, 1, 1],
      ],
      note: 'Either 1 completes `[-4,1,3]`, but it is listed once. `[-2,1,1]` uses both.',
    },
    {
      args: [[-6, 3, 0, 5]],
      expected: [],
      note: '`[-6,3,3]` would need a second 3, and `[0,0,0]` three zeros.',
    },
    {
      args: [[0, 7, 0, -7, 0, 0]],
      expected: [
        [-7, 0, 7],
        [0, 0, 0],
      ],
      note: 'Four zeros still give only one triple of zeros.',
    },
  ],
  groups: {
    edges: () => [
      [[0, 0, 0]],
      [[0, 0, 1]],
      [[1, 2, 3]],
      [[-1, -2, -3]],
      [[MAX_VALUE, 0, -MAX_VALUE]],
      [[MAX_VALUE, -MAX_VALUE / 2, -MAX_VALUE / 2, -MAX_VALUE, 1, MAX_VALUE - 1]],
      [[MAX_VALUE, MAX_VALUE, -MAX_VALUE, -MAX_VALUE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const reach = random.pick([2, 4, 7, 14]);
          return [anyInts(random, random.int(3, 10), -reach, reach)];
        },
        // Which values of each triple are equal.
        kindOf: ({ expected }) => (expected as number[][]).map(([a, b, c]) => [a === b, b === c]),
      }),
    medium: (random) =>
      times(40, (i): Args => {
        const reach = random.pick([10, 40, 300]);
        return [anyInts(random, 12 + 2 * i, -reach, reach)];
      }),
    growing: (random) => growingSizes(8, MAX_LENGTH).map((length) => mostlyOdd(random, length)),
    // Some programs make a key for every match, so lists that are full of matches are kept shorter.
    zeros: () => growingSizes(4, 700).map((length): Args => [times(length, () => 0)]),
    // Two triples have the same `a * factor + b`, or read the same with nothing between their numbers.
    'keys that collide': (): Args[] => [
      [[-123, 45, 78, -1234, 5, 1229]],
      ...FACTORS.flatMap(sameKey),
    ],
    // Once the list is sorted, the one triple is at either end of it.
    'at the far end': () =>
      [1, -1].map((sign): Args => [
        [...times(MAX_LENGTH - 3, () => -MAX_VALUE), -3, 1, 2].map((value) => sign * value),
      ]),
    crowded: (random) => [
      [anyInts(random, 600, -20, 20)],
      [random.shuffle(countingFrom(-120, 241))],
    ],
  },
} satisfies Cases<Args>;
