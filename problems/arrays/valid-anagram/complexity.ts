import { shuffledText } from '../../kit/flat-inputs.ts';
import { LETTERS } from '../../kit/index.ts';
import { cycledText } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import type { Args } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of each string',
  // Only 26 letters can differ, so past this a sort passes over equal ones in bulk, and looks linear.
  most: 400,
  families: {
    'shuffled anagrams': (n, random) => [
      shuffledText(random, cycledText(LETTERS, n)),
      shuffledText(random, cycledText(LETTERS, n)),
    ],
    'anagrams with their halves exchanged': (n) => [
      'a'.repeat(n >> 1).padEnd(n, 'b'),
      'a'.repeat(n >> 1).padStart(n, 'b'),
    ],
  },
  solutions: {
    'letter-counts': {
      time: 'n',
      space: '1',
      hint: 'The order of the letters tells you nothing, so one pass that counts each is enough.',
    },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
