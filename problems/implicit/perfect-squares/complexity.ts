import { indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SUM } from './definition.ts';

/** The last number below `n` that leaves this remainder after division by 8. */
const leaving = (remainder: number, n: number): number => n - 1 - ((n - 1 - remainder) % 8);

const isTwoSquares = (sum: number): boolean =>
  indices(Math.ceil(Math.sqrt(sum))).some((side) => Number.isInteger(Math.sqrt(sum - side * side)));

/** Two of the four coins can be 1, so a search ends at the same stage whatever the size. */
function fourCoins(n: number): Args {
  let price = leaving(7, n);
  while (!isTwoSquares(price - 2)) price -= 8;
  return [price];
}

export default {
  kind: 'growing',
  n: 'the price',
  least: 16,
  most: MAX_SUM,
  families: {
    'prices that take four coins': fourCoins,
    'prices that take three coins': (n) => [leaving(3, n)],
  },
  solutions: {
    bfs: {
      time: 'n√n',
      space: 'n',
      hint: 'Only the amount that is still owed matters, so deal with each amount once, and try only the squares that fit it.',
    },
    table: { time: 'n√n', space: 'n' },
  },
  unshown: {
    name: 'The theorems of Lagrange and Legendre',
    time: '√n',
    hint: 'Four coins are always enough, a simple test on the price says when all four are needed, and one or two can be tried directly.',
  },
} satisfies Scaling<Args>;
