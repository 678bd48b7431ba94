import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Maximum Subarray',
  knownAs: 'Maximum Subarray',
  number: 53,
  order: 1,
  difficulty: 'medium',
  tags: ['greedy', 'dynamic programming', 'arrays'],
  summary: 'Find the stretch of a list with the greatest sum.',
} satisfies Meta;
