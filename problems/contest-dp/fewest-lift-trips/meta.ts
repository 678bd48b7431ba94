import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Fewest Lift Trips',
  knownAs: 'Elevator Rides',
  cses: 1653,
  order: 5,
  difficulty: 'hard',
  tags: ['dynamic programming', 'bitmask DP', 'subset DP', 'bin packing', 'standard input'],
  summary: 'Share up to twenty crates among the fewest trips of a lift.',
} satisfies Meta;
