import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The work doubles with each prime, and 20 are too few to compare approaches by growth.',
  solutions: {
    'inclusion-exclusion': { time: 'k × 2^k', space: 'k' },
    'test-each-year': { time: 'n × k', space: 'k' },
  },
} satisfies Scaling;
