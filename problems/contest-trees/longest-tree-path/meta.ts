import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Longest Tree Path',
  knownAs: 'Tree Diameter',
  cses: 1131,
  order: 2,
  difficulty: 'easy',
  tags: ['trees', 'diameter', 'BFS', 'standard input'],
  summary: 'Find the two chambers of a cave that are farthest apart.',
} satisfies Meta;
