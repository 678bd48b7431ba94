import { caseOf, type StdioArgs } from '../../kit/index.ts';
import { linksAlong } from '../../kit/link-cases.ts';
import { nodesOf } from '../../kit/links.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { dearShortCuts, inNoOrder } from '../../kit/worst-cases.ts';
import { layout, MOST_PORTS } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of ports, with up to twice as many trips',
  most: MOST_PORTS,
  families: {
    'long journeys that lose less than short ones': (n, random) =>
      caseOf(layout, {
        n,
        trips: dearShortCuts(random, n, 1e6, 100).map(({ a, b, c }) => ({ a, b, x: -c })),
      }),
    'one long cycle that gains': (n, random) =>
      caseOf(layout, {
        n,
        trips: inNoOrder(random, n, linksAlong([...nodesOf(n), 1])).map((link) => ({
          ...link,
          x: 100,
        })),
      }),
  },
  solutions: {
    'bellman-ford': {
      time: ['n²', 'n × m'],
      space: ['n', 'n + m'],
      hint: 'Only gains from port 1 matter, and each pass over the trips accounts for journeys that are one trip longer.',
    },
    'all-pairs': { time: 'n³', space: 'n²' },
  },
} satisfies Scaling<StdioArgs>;
