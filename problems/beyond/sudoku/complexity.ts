import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every board has 81 cells, so there is no size to grow.',
  solutions: {
    backtracking: { time: '9^blanks', space: 'blanks' },
    'fewest-options': { time: 'blanks × 9^blanks', space: 'blanks' },
  },
} satisfies Scaling;
