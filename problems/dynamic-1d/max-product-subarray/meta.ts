import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Maximum Product Subarray',
  knownAs: 'Maximum Product Subarray',
  number: 152,
  order: 8,
  difficulty: 'medium',
  tags: ['dynamic programming', 'arrays'],
  summary: 'Find the stretch of a list with the greatest product.',
} satisfies Meta;
