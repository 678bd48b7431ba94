import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Longest Substring Without Repeating Characters',
  knownAs: 'Longest Substring Without Repeating Characters',
  number: 3,
  order: 2,
  difficulty: 'medium',
  tags: ['strings', 'sliding window', 'hash set'],
  summary: 'Find the longest stretch of a string in which nothing repeats.',
} satisfies Meta;
