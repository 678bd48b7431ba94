import type { Meta } from '../../kit/index.ts';

export default {
  title: 'First with Room',
  knownAs: 'Hotel Queries',
  cses: 1143,
  order: 4,
  difficulty: 'medium',
  tags: ['segment tree', 'tree descent', 'first fit', 'standard input'],
  summary: 'Send each group to the first place that still has room for it.',
} satisfies Meta;
