import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Spiral Matrix',
  knownAs: 'Spiral Matrix',
  number: 54,
  order: 2,
  difficulty: 'medium',
  tags: ['matrix', 'simulation'],
  summary: 'Read a matrix clockwise, from its edge to its centre.',
} satisfies Meta;
