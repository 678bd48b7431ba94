import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Graph Valid Tree',
  knownAs: 'Graph Valid Tree',
  number: 261,
  order: 2,
  difficulty: 'medium',
  tags: ['graphs', 'cycles', 'DFS', 'union-find'],
  summary: 'Tell whether a graph is in one piece and has no cycle.',
} satisfies Meta;
