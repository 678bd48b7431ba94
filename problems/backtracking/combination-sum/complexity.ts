import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The number of combinations can grow exponentially, and the target is at most 40, so there is too little room to measure growth.',
  solutions: {
    backtracking: { time: 'partial combinations × (candidates + depth)', space: 'depth + answer' },
    'brute-force': { time: 'candidates^depth × depth log depth', space: 'depth² + answer' },
  },
} satisfies Scaling;
