import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Best Score Walk',
  knownAs: 'High Score',
  cses: 1673,
  order: 4,
  difficulty: 'medium',
  tags: ['Bellman-Ford', 'negative cycles', 'shortest paths', 'standard input'],
  summary: 'Find the most that a trader can gain on a journey, or that there is no limit.',
} satisfies Meta;
