import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The work doubles with each key, and there are at most six, which is too few to show a growth.',
  solutions: { bfs: { time: 'rows × columns × 2^keys', space: 'rows × columns × 2^keys' } },
} satisfies Scaling;
