import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Best Time to Buy and Sell Stock',
  knownAs: 'Best Time to Buy and Sell Stock',
  number: 121,
  order: 1,
  difficulty: 'easy',
  tags: ['arrays', 'sliding window'],
  summary: 'Find the greatest rise from one price to a later one.',
} satisfies Meta;
