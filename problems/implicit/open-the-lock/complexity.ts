import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every lock has four wheels and 10,000 codes, so there is no size to grow.',
  solutions: {
    bfs: { time: 'codes × wheels² + dead ends', space: 'codes + dead ends' },
    bidirectional: { time: 'codes × wheels² + dead ends', space: 'codes + dead ends' },
    'seen-list': { time: 'codes² × wheels²', space: 'codes + dead ends' },
  },
} satisfies Scaling;
