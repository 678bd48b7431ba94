import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Distance Sums',
  knownAs: 'Tree Distances II',
  cses: 1133,
  order: 5,
  difficulty: 'hard',
  tags: ['trees', 'rerooting', 'tree DP', 'dynamic programming', 'subtree sizes', 'standard input'],
  summary: 'Add up how far everyone must walk, for every choice of meeting place.',
} satisfies Meta;
