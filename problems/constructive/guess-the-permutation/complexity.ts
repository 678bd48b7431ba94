import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'What counts here is the number of questions, and the judge already holds that close to the least possible.',
  solutions: { 'binary-insertion': { time: 'n²', space: 'n' } },
} satisfies Scaling;
