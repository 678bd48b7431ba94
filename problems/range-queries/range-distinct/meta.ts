import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Distinct in a Range',
  knownAs: 'Distinct Values Queries',
  cses: 1734,
  order: 5,
  difficulty: 'hard',
  tags: ['offline queries', 'Fenwick tree', 'sweep line', 'anti-hash', 'standard input'],
  summary: 'Count the different values in many stretches of a list.',
} satisfies Meta;
