import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Take from the Ends',
  knownAs: 'Removal Game',
  cses: 1097,
  order: 4,
  difficulty: 'medium',
  tags: ['dynamic programming', 'interval DP', 'game theory', 'minimax', 'standard input'],
  summary: 'Find the first player’s score when two take cards from the ends of a row.',
} satisfies Meta;
