import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Tree Distances',
  knownAs: 'Distance Queries',
  cses: 1135,
  order: 4,
  difficulty: 'medium',
  tags: ['trees', 'lowest common ancestor', 'LCA', 'binary lifting', 'standard input'],
  summary: 'Count the stops between many pairs of stations on a branching railway.',
} satisfies Meta;
