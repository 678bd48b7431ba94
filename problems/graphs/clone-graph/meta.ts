import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Clone Graph',
  knownAs: 'Clone Graph',
  number: 133,
  order: 3,
  difficulty: 'medium',
  tags: ['graphs', 'DFS', 'hash map'],
  summary: 'Copy a graph of linked nodes, cycles and all.',
} satisfies Meta;
