import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Maximum Flow',
  knownAs: 'Download Speed',
  cses: 1694,
  order: 6,
  difficulty: 'hard',
  tags: ['maximum flow', 'minimum cut', 'Edmonds-Karp', 'Dinic', 'BFS', 'standard input'],
  summary: 'Send as much water as the pipes allow from a spring to a reservoir.',
} satisfies Meta;
