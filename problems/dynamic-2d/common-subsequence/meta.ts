import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Longest Common Subsequence',
  knownAs: 'Longest Common Subsequence',
  number: 1143,
  order: 2,
  difficulty: 'medium',
  tags: ['dynamic programming', 'strings'],
  summary: 'Find the most letters that two strings share in the same order.',
} satisfies Meta;
