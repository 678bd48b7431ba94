import type { Track } from '../../judge/problem/listing.ts';

export default { title: '2-D dynamic programming', order: 20, plan: 'blind-75' } satisfies Track;
