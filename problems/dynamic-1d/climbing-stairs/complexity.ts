import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_STEPS } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of steps',
  most: MAX_STEPS,
  families: { 'ever taller stairs': (n) => [n] },
  solutions: {
    'two-counts': {
      time: 'n',
      space: '1',
      hint: 'The ways to reach a step follow from those of the two steps below it, so work out each step only once.',
    },
    'brute-force': { time: 'exponential', space: 'n' },
  },
} satisfies Scaling<Args>;
