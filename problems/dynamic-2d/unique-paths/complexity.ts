import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The answer must be at most two billion, so a square grid has at most 17 cells a side, which is too few to measure growth.',
  solutions: {
    table: { time: 'm × n', space: 'm × n' },
    binomial: { time: 'n', space: '1' },
    'brute-force': { time: '2ᵐ⁺ⁿ', space: 'm + n' },
  },
} satisfies Scaling;
