import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Cheapest Way Home',
  knownAs: 'Cheapest Flights Within K Stops',
  number: 787,
  order: 2,
  difficulty: 'medium',
  tags: ['BFS', 'extra state', 'Bellman–Ford', 'graphs'],
  summary: 'Find the lowest fare between two cities, with a limit on the stops in between.',
} satisfies Meta;
