import type { Track } from '../../judge/problem/listing.ts';

export default { title: '1-D dynamic programming', order: 19, plan: 'blind-75' } satisfies Track;
