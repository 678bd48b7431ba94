import { type Random, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NUMS, MAX_SAFE, MAX_SIZE } from './definition.ts';

/** The multiples of a power of 2 lead only to one another, so about `n` values can be reached. */
function neverArriving(n: number, random: Random): Args {
  const step = 2 ** Math.floor(Math.log2(MAX_SAFE / n));
  return [random.shuffle(times(n, (at) => (at + 1) * step)), 0, MAX_SIZE];
}

export default {
  kind: 'growing',
  n: 'the length of `nums`, and about the number of safe values that can be reached',
  most: MAX_NUMS,
  families: { 'goals that cannot be reached': neverArriving },
  solutions: {
    bfs: {
      time: ['n²', 'safe values × n'],
      space: ['n', 'safe values'],
      hint: 'Carry on from each safe value only once, and remember those values in a way that can be looked up at once.',
    },
  },
} satisfies Scaling<Args>;
