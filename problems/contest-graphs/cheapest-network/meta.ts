import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Cheapest Network',
  knownAs: 'Road Reparation',
  cses: 1675,
  order: 2,
  difficulty: 'medium',
  tags: ['minimum spanning tree', 'MST', 'Kruskal', 'disjoint sets', 'greedy', 'standard input'],
  summary: 'Connect every hut with cables for the least total price.',
} satisfies Meta;
