import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { LARGEST, MOST } from '../../kit/value-lists.ts';
import { longValues } from '../../kit/worst-cases.ts';
import { layout } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of tickets, and of customers',
  most: MOST,
  families: {
    'offers that each match a price': (n, random) => {
      const h = longValues(random, n);
      return caseOf(layout, { h, t: random.shuffle(h) });
    },
    'offers above every price': (n, random) =>
      caseOf(layout, { h: longValues(random, n), t: times(n, () => LARGEST) }),
  },
  solutions: {
    'ordered-prices': {
      time: ['n log n', '(n + m) log n'],
      space: ['n', 'n + m'],
      in: { cpp: { space: 'n' } },
      hint: 'Keep the prices in order, in a way that lets you pass over the sold ones without walking through them or moving the rest.',
    },
    'scan-the-tickets': {
      time: ['n²', 'n × m'],
      space: 'n',
      in: { js: { space: ['n', 'n + m'] } },
    },
  },
} satisfies Scaling<StdioArgs>;
