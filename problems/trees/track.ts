import type { Track } from '../../judge/problem/listing.ts';

export default {
  title: 'Trees',
  order: 14,
  plan: 'blind-75',
  borrows: { 'level-order': 4 },
} satisfies Track;
