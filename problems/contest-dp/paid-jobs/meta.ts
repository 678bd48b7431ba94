import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Paid Jobs',
  knownAs: 'Projects',
  cses: 1140,
  order: 3,
  difficulty: 'medium',
  tags: [
    'dynamic programming',
    'weighted interval scheduling',
    'binary search',
    'sorting',
    'standard input',
  ],
  summary: 'Earn the most from jobs that share no day.',
} satisfies Meta;
