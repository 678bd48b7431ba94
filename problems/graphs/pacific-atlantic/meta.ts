import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Pacific Atlantic Water Flow',
  knownAs: 'Pacific Atlantic Water Flow',
  number: 417,
  order: 4,
  difficulty: 'medium',
  tags: ['graphs', 'grid', 'multi-source', 'flood fill'],
  summary: 'Find the cells of an island from which rain can run to both oceans.',
} satisfies Meta;
