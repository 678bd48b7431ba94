import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { longValues } from '../../kit/worst-cases.ts';
import { layout } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of readings, where a window holds half of them',
  most: MOST,
  families: {
    'readings in no order': (n, random) => caseOf(layout, { k: n >> 1, x: longValues(random, n) }),
    'rising readings': (n) => caseOf(layout, { k: n >> 1, x: times(n, (at) => 1e8 + at) }),
  },
  solutions: {
    'two-halves': {
      time: 'n log n',
      space: 'n',
      in: { cpp: { time: ['n log n', 'n log k'] } },
      hint: 'Keep the smaller and the larger half of the window apart, since at most one value must cross between them at each step.',
    },
    'sort-each-window': { time: ['n² log n', 'n × k log k'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
