import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of queries, where the towns grow with it',
  most: MOST,
  families: {
    'juries of about half the town': (n, random) =>
      caseOf(layout, {
        queries: times(n, () => ({
          a: n - random.int(0, n >> 3),
          b: (n >> 1) - random.int(0, n >> 3),
        })),
      }),
  },
  solutions: {
    factorials: {
      time: ['n', 'n + largest a'],
      space: ['n', 'n + largest a'],
      hint: 'Every query is made of three factorials, and one pass gives them all beforehand.',
    },
    'multiply-out': { time: ['n²', 'n × b'], space: '1' },
  },
} satisfies Scaling<StdioArgs>;
