import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Blunt Shears',
  knownAs: 'Shortest Path in a Grid with Obstacles Elimination',
  number: 1293,
  order: 3,
  difficulty: 'hard',
  tags: ['BFS', 'extra state', 'grid'],
  summary: 'Cross a garden in the fewest steps, with shears that can cut only so many hedges.',
} satisfies Meta;
