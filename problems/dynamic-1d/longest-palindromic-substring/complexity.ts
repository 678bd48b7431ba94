import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `s`',
  most: MAX_LENGTH,
  families: {
    'one repeated letter': (n) => ['a'.repeat(n)],
    // A program that steps over runs of one letter gains nothing here.
    'two letters that take turns': (n) => [cycledText('ab', n)],
    // Nor does one that tries the longest substrings first, or stops once none can be longer.
    'runs that are broken in the middle': (n) => [`${'a'.repeat((n >> 1) - 1)}bc`.padEnd(n, 'a')],
  },
  solutions: {
    centres: {
      time: 'n²',
      space: 'n',
      hint: 'A palindrome is a shorter one with the same character at both ends, so grow each from its centre.',
    },
    table: { time: 'n²', space: 'n²' },
    'brute-force': { time: 'n³', space: 'n' },
  },
  unshown: {
    name: 'Manacher’s algorithm',
    time: 'n',
    hint: 'Within a long palindrome, a centre on the right mirrors one on the left, whose reach you know already.',
  },
} satisfies Scaling<Args>;
