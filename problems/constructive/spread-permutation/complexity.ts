import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of runners',
  most: MOST,
  families: { 'ever longer lines': (n) => caseOf(layout, { n }) },
  solutions: {
    'evens-then-odds': {
      time: 'n',
      space: 'n',
      in: { cpp: { space: '1' } },
      hint: 'No two even numbers differ by 1, and no two odd ones, so nothing has to be searched for.',
    },
    backtracking: { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
