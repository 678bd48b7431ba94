import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Sliding Puzzle',
  knownAs: 'Sliding Puzzle',
  number: 773,
  order: 10,
  difficulty: 'hard',
  tags: ['BFS', 'bidirectional BFS', 'A*', 'puzzles'],
  summary: 'Slide five tiles into order on a 2×3 board, or show that it cannot be done.',
} satisfies Meta;
