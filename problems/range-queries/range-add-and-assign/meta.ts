import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Range Add and Assign',
  knownAs: 'Range Updates and Sums',
  cses: 1735,
  order: 6,
  difficulty: 'hard',
  tags: ['segment tree', 'lazy propagation', '64-bit', 'standard input'],
  summary: 'Raise, overwrite and add up whole stretches of a list.',
} satisfies Meta;
