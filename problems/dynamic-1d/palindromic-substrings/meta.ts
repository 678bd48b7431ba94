import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Palindromic Substrings',
  knownAs: 'Palindromic Substrings',
  number: 647,
  order: 5,
  difficulty: 'medium',
  tags: ['dynamic programming', 'strings', 'two pointers'],
  summary: 'Count the stretches of a string that read the same both ways.',
} satisfies Meta;
