import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Out of the Hedges',
  knownAs: 'Nearest Exit from Entrance in Maze',
  number: 1926,
  order: 2,
  difficulty: 'easy',
  tags: ['BFS', 'grid', 'many goals'],
  summary: 'Leave a hedge maze by the nearest gap, other than the one you came in by.',
} satisfies Meta;
