import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Valid Palindrome',
  knownAs: 'Valid Palindrome',
  number: 125,
  order: 1,
  difficulty: 'easy',
  tags: ['strings', 'two pointers'],
  summary: 'Tell whether a phrase reads the same backwards, punctuation aside.',
} satisfies Meta;
