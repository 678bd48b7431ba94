import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Corridor of Portals',
  knownAs: 'Jump Game IV',
  number: 1345,
  order: 11,
  difficulty: 'hard',
  tags: ['BFS', 'arrays', 'hashing'],
  summary: 'Get to the last room by walking next door, or by portals between equal numbers.',
} satisfies Meta;
