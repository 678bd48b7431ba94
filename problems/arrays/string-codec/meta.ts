import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Encode and Decode Strings',
  knownAs: 'Encode and Decode Strings',
  number: 271,
  order: 7,
  difficulty: 'medium',
  tags: ['strings', 'design'],
  summary: 'Pack a list of strings into one string, and unpack it again.',
} satisfies Meta;
