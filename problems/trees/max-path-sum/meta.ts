import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Binary Tree Maximum Path Sum',
  knownAs: 'Binary Tree Maximum Path Sum',
  number: 124,
  order: 9,
  difficulty: 'hard',
  tags: ['trees', 'recursion', 'dynamic programming'],
  summary: 'Find the path between any two nodes of a tree whose values add up to the most.',
} satisfies Meta;
