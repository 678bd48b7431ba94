import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { longValues } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of heaps in all the games',
  most: MOST,
  families: {
    // The heaps are small, so that a search of the moves ends at the first sizes.
    'one game of many heaps': (n) =>
      caseOf(layout, { games: [{ x: times(n, (at) => 1 + ((at >> 1) % 2)) }] }),
    'many games of one heap': (n, random) =>
      caseOf(layout, { games: times(n, () => ({ x: longValues(random, 1) })) }),
  },
  solutions: {
    'nim-sum': {
      time: 'n',
      space: ['n', 'games'],
      in: { cpp: { space: '1' } },
      hint: 'Write the heaps of some small lost games in binary, one under another, and look at the columns.',
    },
    search: {
      time: 'exponential',
      space: ['n²', 'n × stones'],
      in: { cpp: { space: ['n', 'stones'] } },
    },
  },
} satisfies Scaling<StdioArgs>;
