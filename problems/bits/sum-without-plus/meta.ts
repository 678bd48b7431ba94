import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Sum of Two Integers',
  knownAs: 'Sum of Two Integers',
  number: 371,
  order: 5,
  difficulty: 'medium',
  tags: ['bits', 'XOR'],
  summary: 'Add two integers with bit operators alone.',
} satisfies Meta;
