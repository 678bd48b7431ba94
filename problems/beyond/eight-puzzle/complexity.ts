import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every board has nine places, so there is no size to grow.',
  solutions: {
    bfs: { time: 'boards × (places + moves)', space: 'boards × (places + moves)' },
    'a-star': {
      time: 'boards × (places + moves + log boards)',
      space: 'boards × (places + moves)',
    },
  },
} satisfies Scaling;
