import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { longValues } from '../../kit/worst-cases.ts';
import { layout } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of visits',
  most: MOST,
  families: {
    'different numbers in no order': (n, random) => caseOf(layout, { x: longValues(random, n) }),
  },
  solutions: {
    'sort-and-count': {
      time: 'n log n',
      space: 'n',
      hint: 'Once the numbers are in order, each needs to be compared only with the one before it.',
    },
    'list-of-seen': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
