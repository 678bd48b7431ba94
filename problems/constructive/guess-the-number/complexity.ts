import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The range is always the same, and at most 30 questions are allowed, so there is no size to grow.',
  solutions: { 'binary-search': { time: 'log range', space: '1' } },
} satisfies Scaling;
