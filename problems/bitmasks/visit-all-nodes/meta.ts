import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Visit All Nodes',
  knownAs: 'Shortest Path Visiting All Nodes',
  number: 847,
  order: 2,
  difficulty: 'hard',
  tags: ['BFS', 'bitmask', 'multi-source', 'graphs'],
  summary: 'Find the shortest walk that touches every node of a graph, starting anywhere.',
} satisfies Meta;
