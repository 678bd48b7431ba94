import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Longest Increasing Subsequence',
  knownAs: 'Longest Increasing Subsequence',
  number: 300,
  order: 10,
  difficulty: 'medium',
  tags: ['dynamic programming', 'arrays', 'binary search'],
  summary: 'Keep as many items of a list as you can, so that they rise.',
} satisfies Meta;
