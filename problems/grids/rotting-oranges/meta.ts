import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Mould Among the Oranges',
  knownAs: 'Rotting Oranges',
  number: 994,
  order: 4,
  difficulty: 'medium',
  tags: ['BFS', 'grid', 'multi-source'],
  summary: 'Time the mould as it spreads through a crate of oranges from several places at once.',
} satisfies Meta;
