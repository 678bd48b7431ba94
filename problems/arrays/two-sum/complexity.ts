import { type Random, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

/** The pair lies midway by value. All others are multiples of 4, so no other pair reaches the target. */
function withPairAt(n: number, random: Random, at: number): Args {
  const middle = 4 * (100_000 + (n >> 1));
  const others = random.shuffle(times(n - 2, (i) => 4 * (100_000 + i)));
  return [others.toSpliced(at, 0, middle - 1, middle + 3), 2 * middle + 2];
}

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'lists that end with the pair': (n, random) => withPairAt(n, random, n - 2),
    'lists with the pair in the middle': (n, random) => withPairAt(n, random, (n >> 1) - 1),
  },
  solutions: {
    'hash-map': {
      time: 'n',
      space: 'n',
      hint: 'Each value has only one possible partner, so remember what you have passed in a way that can be looked up at once.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
