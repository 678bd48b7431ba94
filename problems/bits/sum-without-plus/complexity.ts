import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Both numbers fit 32 bits, so there is no size to grow.',
  solutions: {
    'carry-loop': { time: 'bits', space: '1' },
    'brute-force': { time: 'bits', space: '1' },
  },
} satisfies Scaling;
