import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Tries', order: 15, plan: 'blind-75' } satisfies Track;
