import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import { assortment, bred, movesAlong, withOneChanged } from '../../kit/breeding.ts';
import definition, {
  type Args,
  calculator,
  MAX_NUMS,
  MAX_SAFE,
  MAX_SIZE,
  resultsOf,
} from './definition.ts';

function distinct(count: number, draw: () => number): number[] {
  const nums = new Set<number>();
  while (nums.size < count) nums.add(draw());
  return [...nums];
}

const signed = (random: Random, least: number, most: number): number =>
  random.pick([1, -1]) * random.int(least, most);

/** Too large for any operation with it to give a safe value. */
const huge = (random: Random): number => signed(random, 3 * MAX_SAFE, MAX_SIZE - 3 * MAX_SAFE);

function anyGoal(random: Random, nums: number[], least: number, most: number): Args {
  const [start, goal] = [random.int(0, MAX_SAFE), random.int(least, most)];
  return [nums, start, goal === start ? -1 : goal];
}

/** A safe value that takes the most operations to reach. */
function farthest(nums: number[], start: number): number {
  const { visits } = bfs(calculator(nums, start, NaN));
  return [...visits.values()].at(-1)!.state;
}

function toFarthest(random: Random, nums: number[]): Args {
  const start = random.int(0, MAX_SAFE);
  const goal = farthest(nums, start);
  return [nums, start, goal === start ? -1 : goal];
}

/** The goal is one leap beyond the farthest safe value. */
function withLastLeap(random: Random, nums: number[], operation: number): Args {
  const [start, leap] = [random.int(0, MAX_SAFE), huge(random)];
  const goal = resultsOf(farthest(nums, start), leap)[operation];
  return [random.shuffle([...nums, leap]), start, goal];
}

/** Two operations would do, if the calculator could go on from `middle`. */
function byWayOf(random: Random, middle: number): Args {
  const [start, goal] = distinct(2, () => random.int(1, MAX_SAFE - 1));
  return [[middle - start, middle - goal], start, goal];
}

/** Where a few operations lead, whether or not the calculator jams on the way. */
function walked(random: Random, nums: number[], start: number): number {
  let value = start;
  for (let left = random.int(1, 7); left > 0; left--) {
    const results = resultsOf(value, random.pick(nums));
    const near = results.filter((result) => Math.abs(result - MAX_SAFE / 2) <= MAX_SAFE / 2 + 24);
    value = random.pick(left > 1 && near.length > 0 ? near : results);
  }
  return value;
}

/** Multiples of a power of two leave the low bits alone, so that few values are in reach. */
function smallCalculator(random: Random): Args {
  const grain = random.pick([1, 8, 16, 32, 32, 64]);
  const most = random.pick([4 * grain, 12 * grain, MAX_SAFE + 100]);
  const nums = [
    ...new Set(
      times(random.int(1, 3), () => grain * Math.round(random.int(-most, most) / grain) + 0),
    ),
  ];
  const edge = random.pick([-1, 0, MAX_SAFE, MAX_SAFE + 1]);
  const start = random.chance(0.7)
    ? Math.abs(edge - grain * random.int(0, 12))
    : random.int(0, MAX_SAFE);
  return [nums, start, random.chance(0.15) ? edge : walked(random, nums, start)];
}

/** Below the range, on its lower end, inside it, on its upper end or above it. */
const zoneOf = (value: number): number => Math.sign(value) + Math.sign(value - MAX_SAFE);

/** The first operation that makes a move, so that xor shows only where nothing else would do. */
const operationOf = (nums: number[], from: number, to: number): number =>
  [0, 1, 2].findIndex((operation) => nums.some((num) => resultsOf(from, num)[operation] === to));

export default {
  examples: [
    {
      args: [[3, 10], 4, 17],
      expected: 2,
      note: 'No single operation gives 17. Add 3 to get 7, and then add 10.',
    },
    {
      args: [[6, 5000], 3, -4995],
      expected: 2,
      note: '3 xor 6 is 5, and 5 − 5,000 is the goal. The calculator jams only once the goal is on display.',
    },
    {
      args: [[2000, 2005], 7, 12],
      expected: -1,
      note: 'Adding 2,005 and subtracting 2,000 would give 12, but every first operation jams the calculator.',
    },
  ],
  presets: [{ title: 'Sevens and twelves', args: [[7, 12], 0, 46] }],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2200,
        tries: 3800,
        mostStates: 130,
        draw: () => smallCalculator(random),
        vary: (nums, start, goal): Args =>
          random.chance(0.7)
            ? [nums, start, walked(random, nums, random.pick([start, goal]))]
            : [withOneChanged(random, nums, (num) => 0 - num), start, goal],
        kindOf: ({ path, visits }, nums, _start, goal) => [
          path.length > 0 ? Math.min(path.length, 9) : -Math.min(visits.size >> 2, 8),
          assortment([...path, goal].map(zoneOf)),
          movesAlong(path, (from, to) => operationOf(nums, from, to)).includes(2),
        ],
      }),
    'small numbers': (random) =>
      times(50, (i) => {
        const [start, goal] = distinct(2, () => random.int(0, 40));
        return [distinct(1 + (i % 4), () => random.int(-15, 15)), start, i % 5 ? goal : -1 - goal];
      }),
    'one number': (random) =>
      times(24, (i) => toFarthest(random, [signed(random, 1, i < 12 ? 12 : 200)])),
    'a few numbers': (random) =>
      times(40, (i) => {
        const nums = distinct(2 + (i % 3), () => signed(random, 1, i < 16 ? 60 : MAX_SAFE));
        return i % 2 ? toFarthest(random, nums) : anyGoal(random, nums, -300, MAX_SAFE + 300);
      }),
    'a last leap': (random) =>
      times(30, (i) =>
        withLastLeap(
          random,
          distinct(1 + (i % 2), () => signed(random, 1, 300)),
          i % 3,
        ),
      ),
    'at the edge of the range': (random) =>
      [-2, -1, 0, MAX_SAFE, MAX_SAFE + 1, MAX_SAFE + 2, 1023].flatMap((middle) =>
        times(5, () => byWayOf(random, middle)),
      ),
    'out of range and back': (random) => times(10, () => byWayOf(random, huge(random))),
    // Only xor can use a number above 1,000 and stay in range.
    'xor with ten bits': (random) =>
      times(12, () => toFarthest(random, [random.int(MAX_SAFE + 1, 1023), random.int(20, 200)])),
    // Even numbers never change the lowest bit.
    'odd goal, even numbers': (random) =>
      times(12, (i) => [
        distinct(1 + (i % 4), () => 2 * signed(random, 1, 200)),
        2 * random.int(0, MAX_SAFE / 2),
        2 * random.int(-100, MAX_SAFE / 2 + 100) + 1,
      ]),
    'longest chains': (): Args[] => [
      [[1], 0, MAX_SAFE],
      [[1], 0, MAX_SAFE + 1],
      [[1], 0, MAX_SAFE + 2],
      [[-1], MAX_SAFE, -1],
      [[1], MAX_SAFE, 0],
      [[1], MAX_SAFE, -2],
      [[1, MAX_SIZE], MAX_SAFE, -MAX_SIZE],
    ],
    'extreme values': (): Args[] =>
      [0, MAX_SAFE].flatMap((start) =>
        [0, MAX_SIZE, -MAX_SIZE].flatMap((num) =>
          [MAX_SIZE, -MAX_SIZE].map((goal): Args => [[num], start, goal]),
        ),
      ),
    // These agree with a safe value in their low 16 bits.
    'goals that wrap round': (random) =>
      times(6, (i) => {
        const [num, start] = distinct(2, () => random.int(50, 400));
        const offset = signed(random, 1, 9000) * 2 ** 16;
        return i % 2
          ? [[num + offset], start, start + 2 * num]
          : [[num], start, start + num + offset];
      }),
    'many numbers': (random) => [
      ...times(6, (i) =>
        withLastLeap(
          random,
          distinct(5 + 3 * i, () => signed(random, 1, 90)),
          i % 3,
        ),
      ),
      ...times(3, (i): Args => {
        const [nums, start] = [distinct(MAX_NUMS, () => huge(random)), random.int(0, MAX_SAFE)];
        return [nums, start, resultsOf(start, nums[MAX_NUMS - 1])[i]];
      }),
      withLastLeap(random, [...distinct(MAX_NUMS - 2, () => huge(random)), 64], 0),
    ],
    // Every safe value is tried with every number.
    'the whole search': (random) => [
      anyGoal(
        random,
        distinct(MAX_NUMS, () => signed(random, 1, MAX_SAFE)),
        3 * MAX_SAFE,
        MAX_SIZE,
      ),
    ],
  },
} satisfies Cases<Args>;
