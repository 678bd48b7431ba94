import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Waiting for the Tide',
  knownAs: 'Swim in Rising Water',
  number: 778,
  order: 5,
  difficulty: 'hard',
  tags: ['Dijkstra', 'grid', 'bottleneck', 'union-find'],
  summary: 'Find the first minute at which a boat can float right across the mudflats.',
} satisfies Meta;
