import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Reorder List',
  knownAs: 'Reorder List',
  number: 143,
  order: 5,
  difficulty: 'medium',
  tags: ['linked list', 'two pointers'],
  summary: 'Relink a list so that it takes nodes from its front and its back in turn.',
} satisfies Meta;
