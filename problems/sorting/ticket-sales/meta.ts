import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Ticket Sales',
  knownAs: 'Concert Tickets',
  cses: 1091,
  order: 3,
  difficulty: 'medium',
  tags: ['multiset', 'binary search', 'disjoint sets', 'sorting', 'standard input'],
  summary: 'Sell each customer the most expensive ticket that they can afford.',
} satisfies Meta;
