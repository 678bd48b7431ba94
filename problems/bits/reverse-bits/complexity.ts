import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every number has 32 bits, so there is no size to grow.',
  solutions: {
    shift: { time: 'bits', space: '1' },
    'brute-force': { time: 'bits', space: 'bits' },
    'swap-halves': { time: 'log bits', space: '1' },
  },
} satisfies Scaling;
