import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Subtree Sizes',
  knownAs: 'Subordinates',
  cses: 1674,
  order: 1,
  difficulty: 'easy',
  tags: ['trees', 'subtree sizes', 'tree DP', 'dynamic programming', 'DFS', 'standard input'],
  summary: 'Count the folders inside each folder, at any depth.',
} satisfies Meta;
