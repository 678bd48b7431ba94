import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Combination Sum',
  knownAs: 'Combination Sum',
  number: 39,
  order: 1,
  difficulty: 'medium',
  tags: ['backtracking', 'recursion'],
  summary: 'List every way to make a total out of numbers that may be reused.',
} satisfies Meta;
