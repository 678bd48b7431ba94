import { LETTERS, times } from '../../kit/index.ts';
import { wordAt } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_STRINGS } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of strings, whose length stays the same',
  most: MAX_STRINGS,
  reach: 1600,
  families: {
    'strings full of separators': (n) => [times(n, (i) => `4#/;,${wordAt(i, LETTERS, 3)}`)],
  },
  solutions: {
    'length-prefix': {
      time: 'n',
      space: 'n',
      hint: 'If the decoder is told how long each string is, it can move along the text once, and never copy the rest.',
    },
    escaping: { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
