import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of weights',
  most: MOST - 1,
  families: {
    'weights that balance': (n) => caseOf(layout, { n: n - (n % 4) }),
    'weights whose total is odd': (n) => caseOf(layout, { n: n - (n % 4) + 1 }),
  },
  solutions: {
    'heaviest-first': {
      time: 'n',
      space: 'n',
      hint: 'Fill one pan from the heaviest weight down, and no choice ever has to be taken back.',
    },
    'every-split': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
