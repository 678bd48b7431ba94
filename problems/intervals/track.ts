import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Intervals', order: 22, plan: 'blind-75' } satisfies Track;
