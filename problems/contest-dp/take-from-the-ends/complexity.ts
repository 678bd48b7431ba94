import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { longValues } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of cards',
  most: MOST,
  families: { 'cards in no order': (n, random) => caseOf(layout, { x: longValues(random, n) }) },
  solutions: {
    leads: {
      time: 'n²',
      space: 'n',
      hint: 'What is left is always one stretch of the row, and the best lead on it follows from two stretches that are a card shorter.',
    },
    'every-game': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
