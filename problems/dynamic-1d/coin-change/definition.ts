import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { towardsZero } from '../../../judge/problem/shapes/number.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { smallRow } from '../../kit/subproblems.ts';

export type Args = [coins: number[], amount: number];

export const MAX_COINS = 12;
export const MAX_COIN = 2 ** 31 - 1;
export const MAX_AMOUNT = 10_000;

/** By amount, or -1. Sums are queued in order of their number of coins, so the first find is best. */
function fewestCoins(coins: number[], amount: number): number[] {
  const fewest = [0, ...Array<number>(amount).fill(-1)];
  const sums = [0];
  for (const paid of sums) {
    for (const coin of coins) {
      if (paid + coin > amount || fewest[paid + coin] >= 0) continue;
      fewest[paid + coin] = fewest[paid] + 1;
      sums.push(paid + coin);
    }
  }
  return fewest;
}

/** The coins of a best payment, the largest first. */
function payment(coins: number[], amount: number, fewest: number[]): number[] {
  const falling = coins.toSorted((a, b) => b - a);
  const used: number[] = [];
  for (let left = amount; left > 0; left -= used.at(-1)!) {
    used.push(falling.find((coin) => fewest[left - coin] === fewest[left] - 1)!);
  }
  return used;
}

function explain(amount: number, fewest: number[], used: number[]): string {
  if (amount === 0) return 'Paying 0 takes no coins.';
  if (used.length === 0) {
    const nearest = fewest.findLastIndex((count) => count >= 0);
    if (nearest === 0) return `Every coin is worth more than ${amount}.`;
    return `No mix of these coins makes ${amount}. The nearest sum below it is ${nearest}.`;
  }
  const parts = [...new Set(used)].map(
    (coin) => `${used.filter((other) => other === coin).length} of value ${coin}`,
  );
  return `The best way to pay ${amount} takes ${counted(used.length, 'coin')}: ${parts.join(', ')}.`;
}

export default {
  calling: functionCall(
    'coinChange',
    { coins: list(int(1, MAX_COIN), [1, MAX_COINS]), amount: int(0, MAX_AMOUNT) },
    int32(),
  ),
  impossible: -1,
  // What can be paid mostly stays so only if the amount moves in step with the coins.
  *smaller(coins, amount) {
    for (const [at, coin] of coins.entries()) {
      if (coin > amount) continue;
      for (const copies of towardsZero([0, amount], Math.floor(amount / coin))) {
        yield [coins, (amount % coin) + copies * coin];
      }
      for (const simpler of towardsZero([1, MAX_COIN], coin)) {
        const copies = Math.floor(amount / coin);
        yield [coins.with(at, simpler), amount - copies * (coin - simpler)];
      }
    }
  },
  direct: {
    showsMethod: true,
    solve: (coins, amount) => ({
      expected: fewestCoins(coins, amount)[amount],
      reached: amount + 1,
    }),
    conclude(expected, coins, amount) {
      const fewest = fewestCoins(coins, amount);
      const used = expected === -1 ? [] : payment(coins, amount, fewest);
      const table = fewest.map((count) => (count < 0 ? '–' : count));
      return {
        text: explain(amount, fewest, used),
        marks: { coins: { marked: [...new Set(used)].map((coin) => coins.indexOf(coin)) } },
        beside: { 'fewest coins for each amount': smallRow(table, { marked: [amount] }) },
      };
    },
  },
} satisfies Definition<Args>;
