import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'A panel has at most nine lamps, so there is no size to grow.',
  solutions: {
    bfs: { time: 'lamps × 2^lamps', space: '2^lamps' },
    chase: { time: 'lamps × 2^columns', space: 'rows' },
  },
} satisfies Scaling;
