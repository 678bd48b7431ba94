import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Knapsack',
  knownAs: 'Book Shop',
  cses: 1158,
  order: 2,
  difficulty: 'easy',
  tags: ['dynamic programming', '0/1 knapsack', 'standard input'],
  summary: 'Choose the most valuable set of items within a weight limit.',
} satisfies Meta;
