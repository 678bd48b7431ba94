import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Search in Rotated Sorted Array',
  knownAs: 'Search in Rotated Sorted Array',
  number: 33,
  order: 2,
  difficulty: 'medium',
  tags: ['binary search', 'arrays'],
  summary: 'Find a value in a sorted list that has been rotated.',
} satisfies Meta;
