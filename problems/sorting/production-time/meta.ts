import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Production Time',
  knownAs: 'Factory Machines',
  cses: 1620,
  order: 5,
  difficulty: 'medium',
  tags: ['binary search', 'binary search on the answer', '64-bit', 'standard input'],
  summary: 'Find how soon machines of different speeds can fill an order.',
} satisfies Meta;
