import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'House Robber',
  knownAs: 'House Robber',
  number: 198,
  order: 2,
  difficulty: 'medium',
  tags: ['dynamic programming', 'arrays'],
  summary: 'Take the most from a row of houses, but never from two neighbours.',
} satisfies Meta;
