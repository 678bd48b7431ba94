import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'A Tree, Row by Row',
  knownAs: 'Binary Tree Level Order Traversal',
  number: 102,
  order: 1,
  difficulty: 'easy',
  tags: ['BFS', 'trees'],
  summary: 'List the values of a binary tree one level at a time, from the root down.',
} satisfies Meta;
