import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Lowest Common Ancestor of a Binary Search Tree',
  knownAs: 'Lowest Common Ancestor of a Binary Search Tree',
  number: 235,
  order: 5,
  difficulty: 'medium',
  tags: ['trees', 'search tree'],
  summary: 'Find the deepest node of a search tree that has two given nodes in its subtree.',
} satisfies Meta;
