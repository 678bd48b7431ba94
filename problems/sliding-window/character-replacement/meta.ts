import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Longest Repeating Character Replacement',
  knownAs: 'Longest Repeating Character Replacement',
  number: 424,
  order: 3,
  difficulty: 'medium',
  tags: ['strings', 'sliding window', 'counting'],
  summary: 'Make the longest run of one letter with a few changes.',
} satisfies Meta;
