import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'A floor is at most 20 cells wide, which is too little room to tell one growth from another.',
  solutions: {
    pushes: { time: 'cells²', space: 'cells' },
    'zero-one': { time: 'cells²', space: 'cells²' },
  },
} satisfies Scaling;
