import type { Track } from '../../judge/problem/listing.ts';

export default {
  title: 'Weighted: 0-1 BFS and Dijkstra',
  order: 5,
  plan: 'search',
} satisfies Track;
