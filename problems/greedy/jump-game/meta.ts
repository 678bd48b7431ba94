import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Jump Game',
  knownAs: 'Jump Game',
  number: 55,
  order: 2,
  difficulty: 'medium',
  tags: ['greedy', 'arrays'],
  summary: 'Decide whether forward jumps of limited length can reach the end of a list.',
} satisfies Meta;
