import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Sliding window', order: 10, plan: 'blind-75' } satisfies Track;
