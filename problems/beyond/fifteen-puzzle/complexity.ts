import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every board has 16 places, so there is no size to grow.',
  solutions: {
    'ida-star': { time: '2.13^slides', space: 'slides' },
    'a-star': { time: 'boards met × log(boards met)', space: 'boards met' },
    'no-estimate': { time: '2.13^slides', space: 'slides' },
  },
} satisfies Scaling;
