import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Beyond plain BFS', order: 7, plan: 'search' } satisfies Track;
