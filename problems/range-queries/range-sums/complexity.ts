import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of values, and of queries',
  most: MOST,
  families: {
    'long ranges': (n, random) =>
      caseOf(layout, {
        x: times(n, () => random.int(1e8, 9e8)),
        queries: times(n, () => ({ a: random.int(1, n >> 2), b: n - random.int(0, n >> 2) })),
      }),
  },
  solutions: {
    'prefix-sums': {
      time: ['n', 'n + q'],
      space: 'n',
      hint: 'The values never change, and any range is the difference of two that begin at the start.',
    },
    'add-each-range': { time: ['n²', 'n × q'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
