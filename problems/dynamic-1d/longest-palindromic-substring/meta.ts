import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Longest Palindromic Substring',
  knownAs: 'Longest Palindromic Substring',
  number: 5,
  order: 4,
  difficulty: 'medium',
  tags: ['dynamic programming', 'strings', 'two pointers'],
  summary: 'Find the longest stretch of a string that reads the same both ways.',
} satisfies Meta;
