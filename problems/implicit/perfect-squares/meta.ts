import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Square Change',
  knownAs: 'Perfect Squares',
  number: 279,
  order: 2,
  difficulty: 'easy',
  tags: ['BFS', 'dynamic programming', 'numbers'],
  summary: 'Pay an exact sum with the fewest coins, when every coin is a square number.',
} satisfies Meta;
