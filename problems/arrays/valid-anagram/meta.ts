import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Valid Anagram',
  knownAs: 'Valid Anagram',
  number: 242,
  order: 2,
  difficulty: 'easy',
  tags: ['strings', 'hash map', 'counting'],
  summary: 'Tell whether one string is a rearrangement of another.',
} satisfies Meta;
