import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Counting Bits',
  knownAs: 'Counting Bits',
  number: 338,
  order: 2,
  difficulty: 'easy',
  tags: ['bits', 'dynamic programming'],
  summary: 'Count the 1 bits of every number from 0 to n.',
} satisfies Meta;
