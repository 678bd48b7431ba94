import { times } from '../../kit/index.ts';
import { rotated } from '../../kit/rotations.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_VALUE } from './definition.ts';

/** Even values, which fall a third of the way along. */
const turned = (n: number): number[] =>
  rotated(
    times(n, (i) => 2 * i),
    Math.floor(n / 3),
  );

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_VALUE / 2,
  families: {
    'targets that are absent': (n) => [turned(n), 2 * Math.floor(n / 3) + 1],
    'targets at the end': (n) => [turned(n), turned(n)[n - 1]],
  },
  solutions: {
    'binary-search': {
      time: 'log n',
      space: '1',
      hint: 'One half of any range is sorted, and its two ends tell whether the target can be in it.',
    },
    'brute-force': { time: 'n', space: '1' },
  },
} satisfies Scaling<Args>;
