import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Same Tree',
  knownAs: 'Same Tree',
  number: 100,
  order: 3,
  difficulty: 'easy',
  tags: ['trees', 'recursion'],
  summary: 'Tell whether two binary trees have the same shape and the same values.',
} satisfies Meta;
