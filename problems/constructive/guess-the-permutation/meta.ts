import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Guess the Permutation',
  knownAs: 'Hidden Permutation',
  cses: 3139,
  order: 5,
  difficulty: 'medium',
  tags: ['interactive', 'sorting', 'binary search', 'standard input'],
  summary: 'Recover a hidden order by comparing two places at a time.',
} satisfies Meta;
