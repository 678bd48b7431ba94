import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Red Tram, Blue Tram',
  knownAs: 'Shortest Path with Alternating Colors',
  number: 1129,
  order: 1,
  difficulty: 'medium',
  tags: ['BFS', 'extra state', 'graphs'],
  summary: 'Find the shortest trip to every stop, when no two rides in a row may share a colour.',
} satisfies Meta;
