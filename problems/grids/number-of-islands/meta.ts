import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Charting the Islands',
  knownAs: 'Number of Islands',
  number: 200,
  order: 3,
  difficulty: 'easy',
  tags: ['BFS', 'DFS', 'grid', 'components'],
  summary: 'Count the separate pieces of land on a sea chart.',
} satisfies Meta;
