import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_AMOUNT, MAX_COIN, MAX_COINS } from './definition.ts';

const someCoins = (random: Random, count: number, least: number, most: number): number[] =>
  times(count, () => random.int(least, most));

/** What always taking the largest coin that fits would answer. */
function largestFirst(coins: number[], amount: number): number {
  let count = 0;
  for (const coin of coins.toSorted((a, b) => b - a)) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}

export default {
  examples: [
    { args: [[5, 1, 6], 10], expected: 2, note: 'Starting with the 6 would take five coins.' },
    { args: [[4, 6], 9], expected: -1, note: 'Even coins cannot make an odd amount.' },
    { args: [[7], 0], expected: 0, note: 'There is nothing to pay, which is not a failure.' },
  ],
  groups: {
    edges: () => [
      [[1], 0],
      [[1], 1],
      [[2], 1],
      [[MAX_COIN], 2],
      [[MAX_COIN, 1, MAX_COIN - 1], 3],
      [[3, 3, 2, 2], 7],
      [[MAX_AMOUNT], MAX_AMOUNT],
      [[MAX_AMOUNT + 1, MAX_AMOUNT - 1], MAX_AMOUNT],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const coins = [
            ...new Set(someCoins(random, random.int(1, 4), 1, random.pick([7, 12, 25]))),
          ];
          if (random.chance(0.1)) coins.push(random.pick(coins));
          // A payment has few coins, so that even a search of them all is quick.
          return [coins, random.int(0, Math.min(50, 6 * Math.min(...coins) + 6))];
        },
        kindOf: ({ expected }, coins, amount) => [expected, largestFirst(coins, amount)],
      }),
    // With no small coin, few amounts can be paid, and a table that keeps near misses is led astray.
    'few ways to pay': (random) =>
      steered(definition, {
        count: 1200,
        draws: 4000,
        draw(): Args {
          const least = random.int(3, 9);
          const coins = new Set([least, ...someCoins(random, random.int(2, 4), least, 3 * least)]);
          return [random.shuffle(coins), random.int(3 * least, 7 * least)];
        },
        kindOf: ({ expected }, coins, amount) => [expected, largestFirst(coins, amount)],
      }),
    // The largest coin fits many times, and the one payment has none of it.
    'largest unused': () =>
      [10, 30, Math.sqrt(MAX_AMOUNT)].map((coin): Args => [[coin, coin - 1], (coin - 1) ** 2]),
    // The amount is odd and the coins are even, so a search never finds a payment to prune by.
    growing: () =>
      [2, 3, 4, 5, 6, MAX_COINS].map((count): Args => [
        times(count, (i) => 2 * i + 2),
        6 * count + 1,
      ]),
    medium: (random) =>
      times(100, (i): Args => [
        someCoins(random, random.int(2, MAX_COINS), random.pick([1, 15]), random.pick([30, 120])),
        random.int(40, 60 + 6 * i),
      ]),
    large: (random) => [
      [[1], MAX_AMOUNT],
      [[1, 2, 5], MAX_AMOUNT - 1],
      [[MAX_COIN, 7, 3], MAX_AMOUNT],
      [someCoins(random, MAX_COINS, 1, 40), MAX_AMOUNT],
      [someCoins(random, 4, 80, 450), random.int(6000, MAX_AMOUNT)],
      [someCoins(random, MAX_COINS, 300, 5000), MAX_AMOUNT],
      [times(MAX_COINS, (i) => 405 + i), 9700],
      [times(MAX_COINS, (i) => 2 * i + 2), MAX_AMOUNT - 1],
      // The one odd coin must be used, though it leaves room for little else.
      [
        random.shuffle([MAX_AMOUNT - 101, ...times(MAX_COINS - 1, (i) => 2 * i + 4)]),
        MAX_AMOUNT - 1,
      ],
    ],
  },
} satisfies Cases<Args>;
