import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Heavy Crate',
  knownAs: 'Minimum Moves to Move a Box to Their Target Location',
  number: 1263,
  order: 5,
  difficulty: 'hard',
  tags: ['BFS', '0-1 BFS', 'grid'],
  summary: 'Shove a crate to its mark with the fewest pushes, when walking round it is free.',
} satisfies Meta;
