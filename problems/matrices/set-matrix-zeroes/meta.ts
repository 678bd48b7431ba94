import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Set Matrix Zeroes',
  knownAs: 'Set Matrix Zeroes',
  number: 73,
  order: 3,
  difficulty: 'medium',
  tags: ['matrix', 'in place'],
  summary: 'Clear each row and column that holds a zero, in place.',
} satisfies Meta;
