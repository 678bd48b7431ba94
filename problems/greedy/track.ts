import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Greedy', order: 21, plan: 'blind-75' } satisfies Track;
