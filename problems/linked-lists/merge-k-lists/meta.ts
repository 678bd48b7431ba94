import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Merge k Sorted Lists',
  knownAs: 'Merge k Sorted Lists',
  number: 23,
  order: 6,
  difficulty: 'hard',
  tags: ['linked list', 'divide and conquer', 'heap'],
  summary: 'Join many sorted linked lists into one, without going over the same nodes too often.',
} satisfies Meta;
