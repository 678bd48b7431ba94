import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Validate Binary Search Tree',
  knownAs: 'Validate Binary Search Tree',
  number: 98,
  order: 6,
  difficulty: 'medium',
  tags: ['trees', 'search tree', 'recursion'],
  summary: 'Tell whether every node of a binary tree is on the right side of all its ancestors.',
} satisfies Meta;
