import { reversedText } from '../../kit/flat-inputs.ts';
import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

function mirrored(pattern: string, n: number): Args {
  const half = cycledText(pattern, n >> 1);
  return [half + reversedText(half).toLowerCase()];
}

export default {
  kind: 'growing',
  n: 'the length of `s`',
  most: MAX_LENGTH,
  families: {
    'palindromes of letters': (n) => mirrored('Ab', n),
    'palindromes with punctuation': (n) => mirrored('A, 1', n),
  },
  solutions: {
    'two-pointers': {
      time: 'n',
      space: '1',
      hint: 'Compare the characters where they stand, from both ends inwards, stepping over those that do not count.',
    },
    'clean-and-reverse': { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
