import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Rotate Image',
  knownAs: 'Rotate Image',
  number: 48,
  order: 1,
  difficulty: 'medium',
  tags: ['matrix', 'in place'],
  summary: 'Turn a square matrix a quarter turn clockwise, in place.',
} satisfies Meta;
