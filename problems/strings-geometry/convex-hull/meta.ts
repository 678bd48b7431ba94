import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Convex Hull',
  knownAs: 'Convex Hull',
  cses: 2195,
  order: 5,
  difficulty: 'hard',
  tags: ['geometry', 'convex hull', 'monotone chain', 'cross product', 'standard input'],
  summary: 'Find every nail that a tight band around all of them touches.',
} satisfies Meta;
