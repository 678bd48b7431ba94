import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Clockwork Frog',
  knownAs: 'Minimum Jumps to Reach Home',
  number: 1654,
  order: 9,
  difficulty: 'medium',
  tags: ['BFS', 'extra state', 'numbers'],
  summary: 'Jump home along an endless path, and never go backwards twice running.',
} satisfies Meta;
