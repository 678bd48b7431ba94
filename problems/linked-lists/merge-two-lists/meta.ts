import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Merge Two Sorted Lists',
  knownAs: 'Merge Two Sorted Lists',
  number: 21,
  order: 2,
  difficulty: 'easy',
  tags: ['linked list', 'two pointers'],
  summary: 'Join two sorted linked lists into one that is sorted too.',
} satisfies Meta;
