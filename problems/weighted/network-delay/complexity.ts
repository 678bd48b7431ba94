import type { Scaling } from '../../kit/scaling.ts';
import { dearShortCuts } from '../../kit/worst-cases.ts';
import { type Args, MAX_VILLAGES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of villages, with about twice as many flights',
  most: MAX_VILLAGES,
  reach: 1024,
  families: {
    'long quick routes beside slow direct flights': (n, random) => [
      dearShortCuts(random, n, 1, 0).map(({ a, b, c }) => [a, b, c]),
      n,
      1,
    ],
  },
  solutions: {
    dijkstra: {
      time: ['n log n', 'n + flights × log flights'],
      space: ['n', 'n + flights'],
      hint: 'The earliest landing to come can never be beaten, so take the landings from a heap and follow each village’s flights once.',
    },
    'bellman-ford': { time: ['n²', 'n × flights'], space: 'n' },
  },
} satisfies Scaling<Args>;
