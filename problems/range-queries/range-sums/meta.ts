import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Range Sums',
  knownAs: 'Static Range Sum Queries',
  cses: 1646,
  order: 1,
  difficulty: 'easy',
  tags: ['prefix sums', 'standard input'],
  summary: 'Add up many stretches of a list that never changes.',
} satisfies Meta;
