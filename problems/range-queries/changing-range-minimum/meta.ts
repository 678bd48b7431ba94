import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Changing Range Minimum',
  knownAs: 'Dynamic Range Minimum Queries',
  cses: 1649,
  order: 3,
  difficulty: 'medium',
  tags: ['segment tree', 'range minimum', 'RMQ', 'standard input'],
  summary: 'Find the least value in stretches of a list whose items keep changing.',
} satisfies Meta;
