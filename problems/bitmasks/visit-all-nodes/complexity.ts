import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every known approach grows exponentially, and 12 nodes are too few to compare them by growth.',
  solutions: {
    bfs: { time: 'edges × 2ⁿ', space: 'n × 2ⁿ' },
    'every-order': { time: 'n × n!', space: 'n²' },
  },
} satisfies Scaling;
