import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Backtracking', order: 17, plan: 'blind-75' } satisfies Track;
