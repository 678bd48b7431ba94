import { PRINTABLE } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import type { Args } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `s`, in which each character occurs twice',
  // Past this, no more characters can differ.
  most: 2 * PRINTABLE.length,
  families: {
    'long stretches with no repeat': (n) => [PRINTABLE.slice(0, n >> 1).repeat(2)],
  },
  solutions: {
    'sliding-window': {
      time: 'n',
      space: ['n', 'alphabet'],
      hint: 'At a repeat, all that follows the earlier copy is still of use, and a set or a map finds that copy at once.',
    },
    'brute-force': { time: ['n²', 'n × alphabet'], space: ['n', 'alphabet'] },
  },
} satisfies Scaling<Args>;
