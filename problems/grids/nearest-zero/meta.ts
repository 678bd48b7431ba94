import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Nearest Tap',
  knownAs: '01 Matrix',
  number: 542,
  order: 5,
  difficulty: 'medium',
  tags: ['BFS', 'grid', 'multi-source'],
  summary: 'Tell every pitch on a campsite how far it is from water.',
} satisfies Meta;
