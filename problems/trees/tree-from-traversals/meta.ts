import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Construct Binary Tree from Preorder and Inorder Traversal',
  knownAs: 'Construct Binary Tree from Preorder and Inorder Traversal',
  number: 105,
  order: 8,
  difficulty: 'medium',
  tags: ['trees', 'recursion', 'hash map'],
  summary: 'Rebuild a binary tree from the orders in which two walks meet its values.',
} satisfies Meta;
