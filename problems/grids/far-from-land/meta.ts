import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Far from Land',
  knownAs: 'As Far from Land as Possible',
  number: 1162,
  order: 6,
  difficulty: 'medium',
  tags: ['BFS', 'multi-source', 'grid'],
  summary: 'Find the loneliest square of sea, by spreading one wave from every shore at once.',
} satisfies Meta;
