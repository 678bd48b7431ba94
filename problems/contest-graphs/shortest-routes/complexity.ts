import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { dearShortCuts } from '../../kit/worst-cases.ts';
import { layout, MOST_TOWNS } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of towns, with about twice as many roads',
  most: MOST_TOWNS,
  families: {
    'long quick routes beside slow direct roads': (n, random) =>
      caseOf(layout, { n, roads: dearShortCuts(random, n, 1e8, 1000) }),
  },
  solutions: {
    dijkstra: {
      time: ['n log n', 'n + m log m'],
      space: ['n', 'n + m'],
      hint: 'The nearest town that is not yet settled can never get nearer, so take the towns from a heap and follow each one’s roads once.',
    },
    'repeated-passes': { time: ['n²', 'n × m'], space: ['n', 'n + m'] },
  },
} satisfies Scaling<StdioArgs>;
