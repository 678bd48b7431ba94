import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Obedient Die',
  knownAs: 'Snakes and Ladders',
  number: 909,
  order: 6,
  difficulty: 'medium',
  tags: ['BFS', 'grid', 'puzzles'],
  summary: 'Finish a game of snakes and ladders in the fewest rolls, when you choose each roll.',
} satisfies Meta;
