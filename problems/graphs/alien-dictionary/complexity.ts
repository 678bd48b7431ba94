import { LETTERS, times } from '../../kit/index.ts';
import { spread, wordAt } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_WORDS } from './definition.ts';

/** The first letters run through as much of the alphabet as they can, and then back to its start. */
function circular(n: number): Args {
  const letters = Math.min(n - 1, LETTERS.length);
  return [[...spread(n - 1, 0, letters), 0].map((at) => `${LETTERS[at]}aa`)];
}

export default {
  kind: 'growing',
  n: 'the number of words, whose length stays the same',
  most: MAX_WORDS,
  reach: 1600,
  families: {
    'sorted words': (n) => [times(n, (i) => `${wordAt(i, 'dbca', 6)}abcd`)],
    'words that no order fits': circular,
  },
  solutions: {
    'topological-order': {
      time: ['n', 'characters'],
      space: ['n', 'characters'],
      hint: 'Only neighbouring words give clues, one each, and a letter can be placed once no clue puts another before it.',
    },
    'brute-force': { time: ['exponential', 'letters! × characters'], space: ['1', 'letters²'] },
  },
} satisfies Scaling<Args>;
