import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { assortment, bred, edited, movesAlong } from '../../kit/breeding.ts';
import definition, { type Args, MAX_CODE, MAX_LENGTH } from './definition.ts';

const drawn = (random: Random, length: number, most: number): Args => [
  times(length, () => random.int(-most, most)),
];

/**
 * Stretches of corridor in random order, each sharing a code with the next on the route. Half of
 * them face backwards, so the best route goes left by door and by portal.
 */
function jumbledRoute(random: Random, count: number): Args {
  let code = 0;
  const stretches = times(count, () => [code, ...times(random.int(1, 3), () => ++code)]);
  const middle = stretches
    .slice(1, -1)
    .map((rooms) => (random.chance(0.5) ? rooms.toReversed() : rooms));
  // Without these dull rooms between stretches, the doors would be short cuts.
  const padding = () => times(2 * count, () => ++code);
  const padded = [stretches[0], ...random.shuffle(middle)].flatMap((rooms) => [
    ...rooms,
    ...padding(),
  ]);
  return [[...padded, ...stretches.at(-1)!]];
}

/** Runs of equal codes, of which only the ends matter. */
const runs = (random: Random, count: number): Args => [
  drawn(random, count, count)[0].flatMap((code) => times(random.int(1, 5), () => code)),
];

/** Different codes that a careless key takes for the same. */
function lookAlikes(random: Random, twin: (code: number) => number): Args {
  const codes = times(4, () => random.int(1, 999));
  return [[...codes, ...random.shuffle(codes).map(twin)]];
}

/**
 * Different codes, among which every gap up to `side` squared occurs. So two of them collide under
 * any modulus up to that, and open a portal that is not there.
 */
function everyGap(random: Random, side: number, lowest: number): Args {
  const offsets = indices(side).flatMap((i) => [i, (i + 1) * side]);
  return [random.shuffle(offsets).map((offset) => lowest + offset)];
}

/** Many rooms share the first code, and just one of them is next door to a portal to the end. */
function oneGoodExit(random: Random, count: number): Args {
  const good = random.int(count >> 2, count - (count >> 2) - 1);
  const rooms = indices(count).flatMap((i) => [0, i === good ? -1 : i + 1]);
  return [[...rooms, -2, -3, -4, -1]];
}

/** A few codes fill the corridor, so that their portals are all tried before the last rooms. */
const crowded = (code: (room: number) => number): Args => [
  [...times(MAX_LENGTH - 4, code), 6, 7, 8, 9],
];

/** Every way in which the codes of so many rooms can be alike. Each new code is the next number. */
const patterns = (length: number): number[][] =>
  length === 0
    ? [[]]
    : patterns(length - 1).flatMap((arr) => times(new Set(arr).size + 1, (code) => [...arr, code]));

/** -2 and 2 are portals, and -1 and 1 are doors. */
const strideOf = (from: number, to: number): number => Math.max(-2, Math.min(2, to - from));

export default {
  examples: [
    {
      args: [[5, 1, 2, 3, 8, 5, 6, 7, 9, 8]],
      expected: 3,
      note: 'Take the portal marked 5 to room 5, walk left to room 4, and take the portal marked 8 to the last room.',
    },
    {
      args: [[4, -4, 0, 2]],
      expected: 3,
      note: 'No two codes are equal, so you must walk all the way.',
    },
    { args: [[12]], expected: 0, note: 'The first room is also the last.' },
  ],
  presets: [{ title: 'Many portals', args: [[1, 2, 1, 3, 1, 4, 2, 5, 3, 6, 1, 7, 8, 4, 9, 0]] }],
  groups: {
    small: (random) => [
      ...times(7, (i) => patterns(i + 1))
        .flat()
        .map((arr): Args => {
          const lowest = random.int(-4, 0);
          return [arr.map((code) => lowest + code)];
        }),
      ...bred(random, definition, {
        count: 1500,
        tries: 4000,
        draw() {
          const length = random.int(8, 22);
          return drawn(random, length, random.int(length >> 2, length));
        },
        vary: (arr): Args => [
          edited(random, arr, random.chance(0.5) ? random.pick(arr) : random.int(-30, 30)),
        ],
        kindOf: ({ path }) => [path.length, assortment(movesAlong(path, strideOf))],
      }),
    ],
    shortest: () => [
      [[0]],
      [[-MAX_CODE]],
      [[0, 0]],
      [[MAX_CODE, -MAX_CODE]],
      [[MAX_CODE, -MAX_CODE, MAX_CODE]],
      [[-MAX_CODE, 0, 1, -MAX_CODE]],
      [[MAX_CODE, 0, MAX_CODE - 1]],
    ],
    'many codes': (random) => times(80, (i) => drawn(random, 5 + i, 3 + (i >> 1))),
    'rare portals': (random) => times(25, (i) => drawn(random, 10 + 6 * i, 20 + 4 * i * i)),
    runs: (random) => times(30, (i) => runs(random, 2 + i)),
    'routes that turn back': (random) => times(36, (i) => jumbledRoute(random, 3 + (i % 12))),
    'one good exit among many': (random) => times(12, (i) => oneGoodExit(random, 4 + i ** 3)),
    'look-alike codes': (random) =>
      [0, 1000, 2 ** 16, 100_000, 2 ** 24, 1e7].flatMap((shift) =>
        times(2, () => lookAlikes(random, (code) => (shift === 0 ? -code : code + shift))),
      ),
    // Short cases for the usual moduli, on both sides of zero, so that a failure is easy to read.
    'codes a modulus apart': (random) =>
      [10_007, 2 ** 16, 100_003, 1e6, 1_000_003, 2 ** 20, 10_000_019].flatMap((modulus) => [
        lookAlikes(random, (code) => code + modulus),
        lookAlikes(random, (code) => code - modulus),
      ]),
    'codes that collide under any modulus': (random) => [
      everyGap(random, 320, 0),
      everyGap(random, 1500, -MAX_CODE),
      everyGap(random, Math.sqrt(MAX_CODE), 0),
    ],
    'long corridors': (random) => [
      drawn(random, 1000, MAX_CODE),
      drawn(random, 3000, 1500),
      drawn(random, 5000, 50_000),
      jumbledRoute(random, 50),
    ],
    'longest walk': () => [[indices(MAX_LENGTH)]],
    'crowded portals': (random) => [
      [times(MAX_LENGTH, () => 0)],
      crowded(() => 0),
      crowded((room) => room % 2),
      crowded(() => random.int(0, 4)),
    ],
    // The queue holds half of the corridor at once, and loses the answer if it loses that one room.
    'longest queue': (random) => times(2, () => oneGoodExit(random, MAX_LENGTH / 2 - 2)),
  },
} satisfies Cases<Args>;
