import { indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'rising values': (n) => [indices(n)],
    'shuffled values': (n, random) => [random.shuffle(indices(n))],
    // Each value of the second run belongs in the middle of a long subsequence, not at its end.
    'two rising runs': (n) => [indices(n).map((i) => (2 * i < n ? 2 * i + 1 : 2 * i - n))],
  },
  solutions: {
    table: { time: 'n²', space: 'n' },
    tails: {
      time: 'n log n',
      space: 'n',
      hint: 'Of all the rising subsequences of one length, only the one that ends lowest is worth keeping, and those endings are always in order.',
    },
    'brute-force': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
} satisfies Scaling<Args>;
