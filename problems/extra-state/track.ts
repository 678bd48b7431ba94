import type { Track } from '../../judge/problem/listing.ts';

export default { title: 'Position plus extra state', order: 3, plan: 'search' } satisfies Track;
