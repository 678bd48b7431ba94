import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Eight Puzzle',
  knownAs: '8-Puzzle',
  order: 1,
  difficulty: 'hard',
  tags: ['BFS', 'A*', 'path reconstruction', 'puzzles'],
  summary: 'Spell out a shortest solution of a 3×3 sliding puzzle, move by move.',
} satisfies Meta;
