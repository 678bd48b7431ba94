import { reversedText } from '../../kit/flat-inputs.ts';
import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `s`',
  most: MAX_LENGTH,
  families: {
    'one deep nest': (n) => [cycledText('([{', n >> 1) + reversedText(cycledText(')]}', n >> 1))],
    'pairs side by side': (n) => [cycledText('()[]{}', n - (n % 2))],
  },
  solutions: {
    stack: {
      time: 'n',
      space: 'n',
      hint: 'A closing bracket can only belong to the newest one that is still open, so keep the open ones in order.',
    },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
