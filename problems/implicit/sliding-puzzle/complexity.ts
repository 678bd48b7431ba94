import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every board has six places, so there is no size to grow.',
  solutions: {
    bfs: { time: 'places × places!', space: 'places × places!' },
    bidirectional: { time: 'places × places!', space: 'places × places!' },
    'a-star': { time: 'places × places!', space: 'places × places!' },
  },
} satisfies Scaling;
