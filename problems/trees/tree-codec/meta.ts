import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Serialize and Deserialize Binary Tree',
  knownAs: 'Serialize and Deserialize Binary Tree',
  number: 297,
  order: 10,
  difficulty: 'hard',
  tags: ['trees', 'recursion', 'design'],
  summary: 'Write a binary tree as one string, and rebuild it from that string alone.',
} satisfies Meta;
