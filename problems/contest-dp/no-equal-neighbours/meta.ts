import type { Meta } from '../../kit/index.ts';

export default {
  title: 'No Equal Neighbours',
  knownAs: 'Counting Numbers',
  cses: 2220,
  order: 6,
  difficulty: 'hard',
  tags: ['dynamic programming', 'digit DP', 'counting', 'standard input'],
  summary: 'Count the numbers in a range that never repeat a digit side by side.',
} satisfies Meta;
