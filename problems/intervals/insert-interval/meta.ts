import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Insert Interval',
  knownAs: 'Insert Interval',
  number: 57,
  order: 3,
  difficulty: 'medium',
  tags: ['intervals', 'arrays'],
  summary: 'Add one interval to a sorted list, and join it with those that it meets.',
} satisfies Meta;
