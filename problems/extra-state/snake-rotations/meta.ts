import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Clockwork Snake',
  knownAs: 'Minimum Moves to Reach Target with Rotations',
  number: 1210,
  order: 4,
  difficulty: 'hard',
  tags: ['BFS', 'extra state', 'dynamic programming', 'grid'],
  summary: 'Slide and turn a toy that is two cells long across a cluttered floor.',
} satisfies Meta;
