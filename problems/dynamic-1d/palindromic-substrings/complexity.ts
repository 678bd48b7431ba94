import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `s`',
  most: MAX_LENGTH,
  families: {
    'one repeated letter': (n) => ['a'.repeat(n)],
    // A program that counts a run of one letter at once gains nothing here.
    'two letters that take turns': (n) => [cycledText('ab', n)],
  },
  solutions: {
    centres: {
      time: 'n²',
      space: '1',
      hint: 'Grow outwards from each centre, and each new palindrome costs one comparison.',
    },
    'brute-force': { time: 'n³', space: '1' },
  },
  unshown: {
    name: 'Manacher’s algorithm',
    time: 'n',
    hint: 'Within a long palindrome, a centre on the right mirrors one on the left, whose reach you know already.',
  },
} satisfies Scaling<Args>;
