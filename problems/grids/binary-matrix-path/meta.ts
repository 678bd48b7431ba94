import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Across the Marsh',
  knownAs: 'Shortest Path in Binary Matrix',
  number: 1091,
  order: 1,
  difficulty: 'easy',
  tags: ['BFS', 'grid'],
  summary: 'Cross a marsh from corner to corner on as few firm cells as you can.',
} satisfies Meta;
