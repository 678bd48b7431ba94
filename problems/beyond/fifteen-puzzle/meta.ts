import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Fifteen Puzzle',
  knownAs: '15-Puzzle',
  order: 2,
  difficulty: 'hard',
  tags: ['A*', 'IDA*', 'DFS', 'puzzles'],
  summary: 'Count the slides that solve a 4×4 puzzle, where BFS has too many boards to visit.',
} satisfies Meta;
