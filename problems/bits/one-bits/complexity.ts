import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every number fits 32 bits, so there is no size to grow.',
  solutions: {
    'clear-lowest': { time: 'bits that are 1', space: '1' },
    'brute-force': { time: 'bits', space: '1' },
  },
} satisfies Scaling;
