import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Kth Smallest Element in a BST',
  knownAs: 'Kth Smallest Element in a BST',
  number: 230,
  order: 7,
  difficulty: 'medium',
  tags: ['trees', 'search tree', 'inorder'],
  summary: 'Find the value at a given rank in a binary search tree.',
} satisfies Meta;
