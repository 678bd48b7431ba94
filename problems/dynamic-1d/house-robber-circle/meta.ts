import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'House Robber II',
  knownAs: 'House Robber II',
  number: 213,
  order: 3,
  difficulty: 'medium',
  tags: ['dynamic programming', 'arrays'],
  summary: 'Take the most from a ring of houses, but never from two neighbours.',
} satisfies Meta;
