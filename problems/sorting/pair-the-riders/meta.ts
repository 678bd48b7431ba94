import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Pair the Riders',
  knownAs: 'Ferris Wheel',
  cses: 1090,
  order: 2,
  difficulty: 'easy',
  tags: ['greedy', 'two pointers', 'sorting', 'standard input'],
  summary: 'Seat everyone in the fewest two-seat chairs, under a weight limit.',
} satisfies Meta;
