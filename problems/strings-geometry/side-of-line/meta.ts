import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Side of a Line',
  knownAs: 'Point Location Test',
  cses: 2189,
  order: 1,
  difficulty: 'easy',
  tags: ['geometry', 'cross product', 'orientation', 'standard input'],
  summary: 'Say whether a point lies left of a line, right of it, or exactly on it.',
} satisfies Meta;
