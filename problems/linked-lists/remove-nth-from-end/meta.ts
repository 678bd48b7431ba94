import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Remove Nth Node From End of List',
  knownAs: 'Remove Nth Node From End of List',
  number: 19,
  order: 4,
  difficulty: 'medium',
  tags: ['linked list', 'two pointers'],
  summary: 'Unlink the node that stands a given number of places from the end.',
} satisfies Meta;
