import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Word Gets Around',
  knownAs: 'Network Delay Time',
  number: 743,
  order: 1,
  difficulty: 'medium',
  tags: ['Dijkstra', 'graphs', 'heap'],
  summary: 'Pigeons carry news from village to village. Find when the last one hears it.',
} satisfies Meta;
