import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the total',
  most: MOST,
  families: { 'ever larger totals': (n) => caseOf(layout, { n }) },
  solutions: {
    table: {
      time: 'n',
      space: 'n',
      hint: 'The ways to a total follow from those to the six totals below it, so work out each only once.',
    },
    'every-throw': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
  unshown: {
    name: 'A power of a matrix',
    time: 'log n',
    hint: 'Each step turns the last six counts into the next six in the same way, and such a step can be doubled again and again.',
  },
} satisfies Scaling<StdioArgs>;
