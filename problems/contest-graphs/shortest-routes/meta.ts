import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Shortest Routes',
  knownAs: 'Shortest Routes I',
  cses: 1671,
  order: 3,
  difficulty: 'medium',
  tags: ['Dijkstra', 'shortest paths', 'heap', 'standard input'],
  summary: 'Find the quickest way from the depot to every town.',
} satisfies Meta;
