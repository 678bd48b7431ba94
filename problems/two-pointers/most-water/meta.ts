import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Container With Most Water',
  knownAs: 'Container With Most Water',
  number: 11,
  order: 2,
  difficulty: 'medium',
  tags: ['arrays', 'two pointers', 'greedy'],
  summary: 'Choose the two walls that hold the most water between them.',
} satisfies Meta;
