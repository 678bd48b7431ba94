import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

const WORDS = ['a', 'aa', 'aaa'];

export default {
  kind: 'growing',
  n: 'the length of `s`, while the words stay the same',
  most: MAX_LENGTH,
  reach: 1200,
  families: {
    'strings that fail at the last letter': (n) => ['b'.padStart(n, 'a'), [...WORDS, 'bb']],
    'strings that can be cut in many ways': (n) => ['a'.repeat(n), WORDS],
  },
  solutions: {
    table: {
      time: 'n³',
      space: 'n',
      hint: 'Whether the rest can be cut depends only on where it starts, so settle each place once.',
    },
    'brute-force': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
  unshown: {
    name: 'A table that looks back only as far as the longest word',
    time: ['n', 'n × longest word²'],
    hint: 'No piece can be longer than the longest word, so only a few places can be the start of the last one.',
  },
} satisfies Scaling<Args>;
