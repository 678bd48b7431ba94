import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Causeway',
  knownAs: 'Shortest Bridge',
  number: 934,
  order: 7,
  difficulty: 'medium',
  tags: ['BFS', 'multi-source', 'flood fill', 'grid'],
  summary: 'Join two islands by filling as few squares of water as you can.',
} satisfies Meta;
