import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of each string',
  most: MAX_LENGTH,
  families: {
    'strings with no letter in common': (n) => [cycledText('abc', n), cycledText('xyz', n)],
    'strings with many matches': (n) => [cycledText('abcd', n), cycledText('dcba', n)],
  },
  solutions: {
    table: {
      time: ['n²', 'm × n'],
      space: ['n²', 'm × n'],
      hint: 'What remains is always a prefix of each string, so solve each pair of prefixes only once.',
    },
    'brute-force': { time: ['exponential', '2ᵐ⁺ⁿ'], space: ['n', 'm + n'] },
  },
} satisfies Scaling<Args>;
