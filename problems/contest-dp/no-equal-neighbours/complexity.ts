import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The work depends on the number of digits, and 19 are too few to show a growth.',
  solutions: {
    'digit-by-digit': { time: 'digits', space: 'digits' },
    'test-each': { time: '(b − a) × digits', space: 'digits' },
  },
} satisfies Scaling;
