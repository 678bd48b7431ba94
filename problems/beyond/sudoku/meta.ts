import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Sudoku',
  knownAs: 'Sudoku Solver',
  number: 37,
  order: 3,
  difficulty: 'hard',
  tags: ['backtracking', 'DFS', 'bitmask', 'puzzles'],
  summary: 'Fill a 9×9 board in place by guessing, and taking back the guesses that fail.',
} satisfies Meta;
