import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_AMOUNT } from './definition.ts';

/** It is even, and grows with the amount, so that the counts stay small at every size. */
const largeCoin = (n: number): number => 2 * Math.max(4, n >> 5);

export default {
  kind: 'growing',
  n: 'the amount, with always four coins',
  most: MAX_AMOUNT,
  families: {
    'amounts that can be paid in many ways': (n) => [[3, 1, largeCoin(n), 4], n],
    'odd amounts and even coins': (n) => [[4, 2, largeCoin(n), 6], n - 1 + (n % 2)],
  },
  solutions: {
    table: {
      time: ['n', 'amount × coins'],
      space: ['n', 'amount'],
      hint: 'All that matters is how much is left to pay, so solve each amount only once.',
    },
    'brute-force': { time: ['exponential', 'coins^amount'], space: ['n', 'amount'] },
  },
} satisfies Scaling<Args>;
