import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Maximum Depth of Binary Tree',
  knownAs: 'Maximum Depth of Binary Tree',
  number: 104,
  order: 2,
  difficulty: 'easy',
  tags: ['trees', 'recursion'],
  summary: 'Count the nodes on the longest way down from the root.',
} satisfies Meta;
