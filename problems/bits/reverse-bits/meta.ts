import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Reverse Bits',
  knownAs: 'Reverse Bits',
  number: 190,
  order: 3,
  difficulty: 'easy',
  tags: ['bits'],
  summary: 'Read the 32 bits of a number backwards.',
} satisfies Meta;
