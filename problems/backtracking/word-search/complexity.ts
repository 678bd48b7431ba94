import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The search is exponential in the length of the word, and a board has at most 6 cells a side, so there is too little room to measure growth.',
  solutions: {
    backtracking: { time: 'cells × 3^length', space: 'length' },
    'brute-force': { time: 'cells × 3^length × length', space: 'cells + length²' },
  },
} satisfies Scaling;
