import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The usual searches grow exponentially, and a row has at most 20 bells, which is too few to compare them by growth.',
  solutions: {
    bfs: { time: 'strings met × n²', space: 'strings met × n' },
    pairs: { time: 'lists met × n² log n', space: 'lists met × n' },
  },
} satisfies Scaling;
