import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `s`, with `k` a quarter of that',
  most: MAX_LENGTH,
  families: {
    'letters that take turns': (n) => [cycledText('ABCD', n), n >> 2],
    'two long runs': (n) => ['A'.repeat(n >> 1).padEnd(n, 'B'), n >> 2],
  },
  solutions: {
    'sliding-window': {
      time: 'n',
      space: '1',
      hint: 'Any part of a good stretch is good, so keep the counts of one window whose edges only move forwards.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
