import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Unique Paths',
  knownAs: 'Unique Paths',
  number: 62,
  order: 1,
  difficulty: 'medium',
  tags: ['dynamic programming', 'grid'],
  summary: 'Count the ways across a grid, moving only right and down.',
} satisfies Meta;
