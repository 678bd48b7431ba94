import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Binary search', order: 12, plan: 'blind-75' } satisfies Track;
