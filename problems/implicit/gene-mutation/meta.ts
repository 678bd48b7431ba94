import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Safe Gene Edits',
  knownAs: 'Minimum Genetic Mutation',
  number: 433,
  order: 1,
  difficulty: 'easy',
  tags: ['BFS', 'strings'],
  summary: 'Edit one gene into another, a letter at a time, through genes known to be safe.',
} satisfies Meta;
