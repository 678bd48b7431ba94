import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Number of Connected Components in an Undirected Graph',
  knownAs: 'Number of Connected Components in an Undirected Graph',
  number: 323,
  order: 1,
  difficulty: 'medium',
  tags: ['graphs', 'components', 'DFS', 'union-find'],
  summary: 'Count the separate pieces of a graph.',
} satisfies Meta;
