import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Changing Range Sums',
  knownAs: 'Dynamic Range Sum Queries',
  cses: 1648,
  order: 2,
  difficulty: 'medium',
  tags: ['Fenwick tree', 'binary indexed tree', 'segment tree', 'prefix sums', 'standard input'],
  summary: 'Add up stretches of a list whose items keep changing.',
} satisfies Meta;
