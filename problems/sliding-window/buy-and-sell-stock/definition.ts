import { largest } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';

export type Args = [prices: number[]];

export const MAX_LENGTH = 100_000;
export const MAX_PRICE = 10_000;

/** What buying on each day can make, by selling at the highest price from then on. */
function profitsOf(prices: number[]): number[] {
  const highest = [...prices];
  for (let day = prices.length - 2; day >= 0; day--)
    highest[day] = Math.max(prices[day], highest[day + 1]);
  return prices.map((price, day) => highest[day] - price);
}

export function tradeFor(profit: number, prices: number[]): number[] {
  const buy = profitsOf(prices).indexOf(profit);
  return [buy, prices.indexOf(prices[buy] + profit, buy)];
}

function conclude(profit: number, prices: number[]): Conclusion {
  if (profit === 0) {
    return {
      text: 'No price is followed by a higher one, so no trade makes a profit.',
      marks: { prices: { look: 'bars' } },
    };
  }
  const [buy, sell] = tradeFor(profit, prices);
  return {
    text: `Buying at ${prices[buy]} on day ${buy} and selling at ${prices[sell]} on day ${sell} makes ${profit}. No trade makes more.`,
    marks: { prices: { look: 'bars', marked: [buy, sell], pointers: { buy, sell } } },
  };
}

export default {
  calling: functionCall('maxProfit', { prices: list(int(0, MAX_PRICE), [1, MAX_LENGTH]) }, int32()),
  direct: {
    solve: (prices) => ({ expected: largest(profitsOf(prices)) }),
    conclude: (profit, prices) => conclude(profit as number, prices),
  },
} satisfies Definition<Args>;
