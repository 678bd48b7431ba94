import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Over the Rooftops',
  knownAs: 'Path With Minimum Effort',
  number: 1631,
  order: 2,
  difficulty: 'medium',
  tags: ['Dijkstra', 'grid', 'bottleneck', 'binary search'],
  summary: 'Cross town by the route whose biggest climb or drop is smallest.',
} satisfies Meta;
