import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Spread Permutation',
  knownAs: 'Permutations',
  cses: 1070,
  order: 1,
  difficulty: 'easy',
  tags: ['constructive', 'permutations', 'standard input'],
  summary: 'Line up the numbers from 1 to n so that no neighbours differ by 1.',
} satisfies Meta;
