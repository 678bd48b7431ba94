import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Arrays and hashing', order: 8, plan: 'blind-75' } satisfies Track;
