import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_PRICE, tradeFor } from './definition.ts';

/** New lows keep coming, and no later price beats an old high, so few days can be ruled out. */
const falling = (random: Random, length: number, noise: number): number[] =>
  times(
    length,
    (day) => Math.floor((1 - day / length) * (MAX_PRICE - noise)) + random.int(0, noise),
  );

function wandering(random: Random, length: number): number[] {
  let price = MAX_PRICE / 2;
  return times(
    length,
    () => (price = Math.min(MAX_PRICE, Math.max(0, price + random.int(-50, 50)))),
  );
}

export default {
  examples: [
    {
      args: [[9, 3, 6, 5, 8, 1, 4]],
      expected: 5,
      note: 'Buy at 3 and sell at 8. Neither the lowest price nor the highest is used.',
    },
    {
      args: [[8, 8, 5, 2]],
      expected: 0,
      note: 'The price never rises, so it is best not to trade.',
    },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[MAX_PRICE]],
      [[0, MAX_PRICE]],
      [[MAX_PRICE, 0]],
      [[MAX_PRICE - 1, MAX_PRICE]],
      [[MAX_PRICE, MAX_PRICE, MAX_PRICE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: (): Args => [anyInts(random, random.int(1, 9), 0, random.pick([3, 9, 20]))],
        // When to trade, and whether the extremes play a part.
        kindOf({ expected }, prices) {
          const [buy, sell] = tradeFor(expected as number, prices);
          return [
            buy,
            sell,
            prices[buy] === Math.min(...prices),
            prices[sell] === Math.max(...prices),
          ];
        },
      }),
    medium: (random) =>
      times(60, (i): Args => [
        i % 2 ? wandering(random, 10 + 5 * i) : falling(random, 10 + 5 * i, 2000),
      ]),
    growing: (random) =>
      growingSizes(50, 20_000, MAX_LENGTH).map((length): Args => [falling(random, length, 500)]),
    large: (random) => [
      [falling(random, MAX_LENGTH, 0)],
      [falling(random, MAX_LENGTH / 2, 3).reverse()],
      // The best trade lasts from the first day to the last, and then is on the last two.
      [anyInts(random, MAX_LENGTH, 1, 9).with(0, 0).with(-1, MAX_PRICE)],
      [anyInts(random, MAX_LENGTH, 1, 9).with(-2, 0).with(-1, 9)],
    ],
  },
} satisfies Cases<Args>;
