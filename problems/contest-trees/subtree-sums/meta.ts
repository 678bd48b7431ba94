import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Subtree Sums',
  knownAs: 'Subtree Queries',
  cses: 1137,
  order: 6,
  difficulty: 'hard',
  tags: ['trees', 'Euler tour', 'Fenwick tree', 'binary indexed tree', 'standard input'],
  summary: 'Weigh the parts of a hanging mobile while its pieces are swapped.',
} satisfies Meta;
