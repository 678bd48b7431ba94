import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Number of 1 Bits',
  knownAs: 'Number of 1 Bits',
  number: 191,
  order: 1,
  difficulty: 'easy',
  tags: ['bits'],
  summary: 'Count the 1s in the binary form of a number.',
} satisfies Meta;
