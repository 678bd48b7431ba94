import { countingFrom } from '../../kit/flat-inputs.ts';
import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

/** The values of the nodes that are `steps` away round a ring. */
const around = (n: number, node: number, steps: number[]): number[] => [
  ...new Set(steps.map((step) => ((node + step + n) % n) + 1)),
];

export default {
  kind: 'growing',
  n: 'the number of nodes, with up to twice as many edges',
  most: MAX_NODES,
  reach: 1600,
  families: {
    rings: (n) => [times(n, (node) => around(n, node, [-2, -1, 1, 2]))],
    stars: (n) => [[countingFrom(2, n - 1), ...times(n - 1, () => [1])]],
  },
  solutions: {
    'hash-map': {
      time: ['n', 'nodes + edges'],
      space: ['n', 'nodes + edges'],
      hint: 'A map from each original to its copy tells at once whether you have met a node, and which copy to link to.',
    },
    'brute-force': { time: ['n²', 'nodes × edges'], space: ['n', 'nodes + edges'] },
  },
} satisfies Scaling<Args>;
