import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Linked List Cycle',
  knownAs: 'Linked List Cycle',
  number: 141,
  order: 3,
  difficulty: 'easy',
  tags: ['linked list', 'two pointers'],
  summary: 'Tell whether following the links of a list goes on for ever.',
} satisfies Meta;
