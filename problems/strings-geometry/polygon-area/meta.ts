import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Polygon Area',
  knownAs: 'Polygon Area',
  cses: 2191,
  order: 2,
  difficulty: 'easy',
  tags: ['geometry', 'shoelace formula', 'cross product', 'standard input'],
  summary: 'Measure a field exactly from the corners of its fence.',
} satisfies Meta;
