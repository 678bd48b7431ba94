import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Reverse a Linked List',
  knownAs: 'Reverse Linked List',
  number: 206,
  order: 1,
  difficulty: 'easy',
  tags: ['linked list', 'recursion'],
  summary: 'Turn every link of a list around, without losing hold of the rest.',
} satisfies Meta;
