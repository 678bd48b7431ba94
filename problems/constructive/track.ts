import type { Track } from '../kit/index.ts';

export default {
  title: 'Constructive and interactive',
  order: 32,
  plan: 'contest',
} satisfies Track;
