import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Count the Distinct',
  knownAs: 'Distinct Numbers',
  cses: 1621,
  order: 1,
  difficulty: 'easy',
  tags: ['sorting', 'anti-hash', 'standard input'],
  summary: 'Count the different values in a long list.',
} satisfies Meta;
