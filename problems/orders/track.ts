import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Orders and trees', order: 6, plan: 'search' } satisfies Track;
