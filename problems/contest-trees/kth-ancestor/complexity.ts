import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { chain } from '../../kit/tree-shapes.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of manuscripts, and of queries',
  most: MOST,
  families: {
    'long climbs up one chain': (n, random) =>
      caseOf(layout, {
        parent: chain(n),
        queries: times(n, () => ({
          x: n - random.int(0, n >> 2),
          k: random.int(n >> 2, (3 * n) >> 2),
        })),
      }),
  },
  solutions: {
    'binary-lifting': {
      time: ['n log n', '(n + q) log n'],
      space: 'n log n',
      hint: 'Any number of steps is a sum of a few powers of 2, and a jump of each such length is two jumps of the one before.',
    },
    'step-by-step': { time: ['n²', 'n × q'], space: 'n' },
  },
  unshown: {
    name: 'Answering during one depth-first search',
    time: ['n', 'n + q'],
    hint: 'All the queries are known beforehand, and a depth-first search has every ancestor of its present manuscript on its stack.',
  },
} satisfies Scaling<StdioArgs>;
