import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

/** Any more would take the answer past 32 bits. */
const MOST_ONES = 40;

export default {
  kind: 'growing',
  n: 'the length of `s`',
  most: MAX_LENGTH,
  reach: 1600,
  families: {
    'digits that start with a run of ones': (n) => [
      '1'.repeat(Math.min(n, MOST_ONES)).padEnd(n, '27'),
    ],
    'tens and twenties': (n) => [cycledText('1020', n)],
  },
  solutions: {
    table: {
      time: 'n',
      space: 'n',
      hint: 'The ways from an index follow from those of the next two, so work out each index only once.',
    },
    'brute-force': { time: ['exponential', '1.62ⁿ'], space: 'n' },
  },
} satisfies Scaling<Args>;
