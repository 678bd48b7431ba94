import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: '3Sum',
  knownAs: '3Sum',
  number: 15,
  order: 3,
  difficulty: 'medium',
  tags: ['arrays', 'two pointers', 'sorting'],
  summary: 'List the different triples of values that add up to zero.',
} satisfies Meta;
