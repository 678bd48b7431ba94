import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Product of Array Except Self',
  knownAs: 'Product of Array Except Self',
  number: 238,
  order: 6,
  difficulty: 'medium',
  tags: ['arrays', 'prefix products'],
  summary: 'For each item of a list, multiply all the others.',
} satisfies Meta;
