import { twoStars } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { line, MAX_NODES, type Undirected } from '../../kit/undirected.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, with one edge fewer',
  most: MAX_NODES,
  families: {
    'one long path': (n) => [n, line(n)],
    'two joined stars': (n) => [n, twoStars(n)],
  },
  solutions: {
    search: {
      time: 'n',
      space: 'n',
      hint: 'If there is one edge fewer than there are nodes, a single search that reaches them all settles it.',
    },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Undirected>;
