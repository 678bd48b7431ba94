import type { Random } from '../../../judge/base/random.ts';
import { sum, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Args, MAX_SUM } from './definition.ts';

const SMALL_SUMS = 750;

const sumOfSquares = (random: Random, count: number, longestSide: number): Args => [
  sum(times(count, () => random.int(1, longestSide) ** 2)),
];

/** By Legendre's theorem, the sums that need four squares are those of the form 4^k · (8m + 7). */
function needingFour(random: Random, k: number, most: number): Args {
  const largestM = Math.floor((most / 4 ** k - 7) / 8);
  return [4 ** k * (8 * random.int(0, largestM) + 7)];
}

export default {
  examples: [
    { args: [10], expected: 2, note: '10 is not a square, but it is 9 + 1.' },
    {
      args: [18],
      expected: 2,
      note: 'Pay 9 twice. Starting with the largest coin gives 16 + 1 + 1, which is one coin more.',
    },
    {
      args: [7],
      expected: 4,
      note: 'Only 1 and 4 fit, and 4 fits only once. The best is 4 + 1 + 1 + 1.',
    },
  ],
  presets: [{ title: 'Four levels deep', args: [112] }],
  groups: {
    // A table takes n√n steps whatever the answer, which leaves room for few larger sums.
    small: (random) => [
      ...times(SMALL_SUMS, (i): Args => [i + 1]),
      ...times(100, (): Args => [random.int(SMALL_SUMS + 1, 2 * SMALL_SUMS)]),
    ],
    'largest sums': () => times(4, (i) => [MAX_SUM - i]),
    squares: (random) => times(30, () => sumOfSquares(random, 1, 100)),
    'next to a square': (random) => times(16, (i) => [random.int(11, 60) ** 2 + (i % 2 ? 1 : -1)]),
    'two squares': (random) => times(40, (i) => sumOfSquares(random, 2, i < 15 ? 70 : 30)),
    'one square twice': (random) => times(12, (i) => [2 * random.int(11 + 5 * i, 15 + 5 * i) ** 2]),
    'three squares': (random) => times(30, (i) => sumOfSquares(random, 3, i < 6 ? 57 : 22)),
    'four squares': (random) => [
      ...times(6, (k) => needingFour(random, k, MAX_SUM)),
      ...times(24, (i) => needingFour(random, i % 3, 1200)),
    ],
    'powers of two': () => times(7, (i) => [2 ** (7 + i)]),
    'few ways to pay': () => [3, 6].flatMap((base) => times(3, (k): Args => [base * 4 ** (k + 3)])),
  },
} satisfies Cases<Args>;
