import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Minimum Window Substring',
  knownAs: 'Minimum Window Substring',
  number: 76,
  order: 4,
  difficulty: 'hard',
  tags: ['strings', 'sliding window', 'counting'],
  summary: 'Find the shortest stretch of a string that holds all the letters of another.',
} satisfies Meta;
