import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Find Minimum in Rotated Sorted Array',
  knownAs: 'Find Minimum in Rotated Sorted Array',
  number: 153,
  order: 1,
  difficulty: 'medium',
  tags: ['binary search', 'arrays'],
  summary: 'Find where a sorted list starts after it has been rotated.',
} satisfies Meta;
