import { type Random, times } from '../../kit/index.ts';
import { cycled } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_VALUE } from './definition.ts';

/** A third of the values occur once, a third twice, and a third three times. */
function mixedCounts(n: number, random: Random): Args {
  const counts = cycled([3, 1, 2], n >> 1);
  const nums = counts.flatMap((count, i) => times(count, () => i - MAX_VALUE));
  return [random.shuffle(nums), counts.filter((count) => count > 1).length];
}

export default {
  kind: 'growing',
  n: 'the length of `nums`, with `k` a third of that',
  // Past this, no more values can differ.
  most: 4 * MAX_VALUE,
  families: {
    'many different values': mixedCounts,
  },
  solutions: {
    buckets: {
      time: 'n',
      space: 'n',
      hint: 'No count is above the length of the list, so a count can be an index, and nothing need be compared.',
    },
    // Few counts can differ, and Python’s sort passes over equal keys in bulk.
    'sort-by-count': { time: 'n log n', space: 'n' },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
