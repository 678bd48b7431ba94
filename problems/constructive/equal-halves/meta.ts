import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Equal Halves',
  knownAs: 'Two Sets',
  cses: 1092,
  order: 3,
  difficulty: 'medium',
  tags: ['constructive', 'greedy', 'parity', 'standard input'],
  summary: 'Share the weights from 1 to n between two pans so that they balance.',
} satisfies Meta;
