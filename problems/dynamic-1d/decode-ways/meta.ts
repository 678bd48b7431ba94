import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Decode Ways',
  knownAs: 'Decode Ways',
  number: 91,
  order: 6,
  difficulty: 'medium',
  tags: ['dynamic programming', 'strings'],
  summary: 'Count the ways to cut a string of digits into numbers from 1 to 26.',
} satisfies Meta;
