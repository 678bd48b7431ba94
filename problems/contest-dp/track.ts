import type { Track } from '../kit/index.ts';

export default {
  title: 'Dynamic programming in contests',
  order: 26,
  plan: 'contest',
} satisfies Track;
