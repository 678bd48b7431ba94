import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The bank holds at most ten genes, of eight letters each, so there is no size to grow.',
  solutions: { bfs: { time: 'genes² × letters', space: 'genes' } },
} satisfies Scaling;
