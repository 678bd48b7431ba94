import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Heaps', order: 16, plan: 'blind-75' } satisfies Track;
