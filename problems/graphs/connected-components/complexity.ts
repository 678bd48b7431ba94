import { chunks, indices } from '../../kit/index.ts';
import { twoStars } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { line, MAX_NODES, type Undirected } from '../../kit/undirected.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, with up to as many edges',
  most: MAX_NODES,
  families: {
    'one long path': (n) => [n, line(n)],
    'two joined stars': (n) => [n, twoStars(n)],
    'many pairs': (n) => [n, chunks(indices(n - (n % 2)), 2)],
  },
  solutions: {
    search: {
      time: ['n', 'nodes + edges'],
      space: ['n', 'nodes + edges'],
      hint: 'With lists of neighbours, and marks that all the searches share, each node and edge is visited only once.',
    },
    // The logarithm takes edges in an order that is built against it, and these families are not.
    'union-find': { time: ['n', 'nodes + edges × log nodes'], space: ['n', 'nodes'] },
    'brute-force': { time: ['n²', 'nodes² + edges'], space: ['n', 'nodes'] },
  },
} satisfies Scaling<Undirected>;
