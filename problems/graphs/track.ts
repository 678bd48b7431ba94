import type { Track } from '../../judge/problem/listing.ts';

export default {
  title: 'Graphs',
  order: 18,
  plan: 'blind-75',
  borrows: { 'number-of-islands': 0, 'course-schedule': 2 },
} satisfies Track;
