import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Growing Components',
  knownAs: 'Road Construction',
  cses: 1676,
  order: 1,
  difficulty: 'easy',
  tags: ['disjoint sets', 'union-find', 'DSU', 'connected components', 'standard input'],
  summary: 'Follow the clusters of islands as bridges open one by one.',
} satisfies Meta;
