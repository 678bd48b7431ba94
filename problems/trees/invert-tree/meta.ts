import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Invert Binary Tree',
  knownAs: 'Invert Binary Tree',
  number: 226,
  order: 1,
  difficulty: 'easy',
  tags: ['trees', 'recursion'],
  summary: 'Turn a binary tree into its mirror image.',
} satisfies Meta;
